package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.json.JsonObject;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlphabetTest extends InProcess {
    @Test
    void coloursGoThroughPlayAdviceSavingAndReview() {
        Run first = yomi.json("--rules colors --secret rgby", "ｒｒｇｇ", "hint");
        assertThat(first.events("start").get(0).fields())
                .containsAllEntriesOf(Map.of("alphabet", "RGBYPW", "symbols", 6, "tries", 8));
        assertThat(first.each("hint", "guess").get(0)).matches("[RGBYPW]{4}");

        Run resumed = yomi.json("resume", "R G B Y");
        assertThat(resumed.each("score", "guess")).containsExactly("RRGG", "RGBY");
        assertThat(resumed.each("end", "secret")).containsExactly("RGBY");
        assertThat(yomi.json("review").each("best")).allMatch(code -> code.matches("[RGBYPW]{4}"));
        assertThat(yomi.run("history").out()).contains("colours solo", "RRGG RGBY");
    }

    @Test
    void anAlphabetChangesOnlyHowCodesAreWritten() {
        JsonObject usual = yomi.json("solve --rules mastermind 1123=1,0").only();
        JsonObject fromZero =
                yomi.json("solve --rules mastermind --alphabet 012345 0012=1,0").only();

        assertThat(fromZero.integer("total")).isEqualTo(usual.integer("total"));
        assertThat(Integer.parseInt(fromZero.string("guess")) + 1111)
                .isEqualTo(Integer.parseInt(usual.string("guess")));
    }

    @Test
    void theComputerGuessesInTheAlphabet() {
        Run run = yomi.json(
                "--mode duel --alphabet abcde --digits 2 --vs easy --seed a", "ab", "ab", "ac", "ad", "ae", "giveup");
        assertThat(run.each("score", "guess")).isNotEmpty().allMatch(code -> code.matches("[A-E]{2}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --alphabet RGBR                | "R" is repeated
            --alphabet R-GB                | "-" is repeated, or is no letter
            --alphabet R                   | 2 to 10
            --alphabet HINTS               | hint
            --alphabet WHYZ --digits 3     | why
            --alphabet RGBY --symbols 4    | --alphabet and --symbols
            --rules colours --secret RGBX  | "X" is not in play
            """)
    void aBadAlphabetIsNamed(String flags, String message) {
        Run run = yomi.run(flags);
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
    }
}
