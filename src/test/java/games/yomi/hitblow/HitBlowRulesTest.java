package games.yomi.hitblow;

import static games.yomi.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Seed;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HitBlowRulesTest {
    @ParameterizedTest
    @CsvSource({"CLASSIC,5040,10000", "MOO,5040,5040", "NUMERON,720,720", "MASTERMIND,1296,1296"})
    void presetsHaveTheirCodes(Preset preset, int secrets, long guesses) {
        assertThat(preset.rules().secretCount()).isEqualTo(secrets);
        assertThat(preset.rules().guessCount()).isEqualTo(guesses);
        assertThat(Preset.matching(preset.rules())).contains(preset);
    }

    @ParameterizedTest
    @CsvSource({
        "0,10,NEITHER,0,DIGITS_OUT_OF_RANGE", "11,10,NEITHER,0,DIGITS_OUT_OF_RANGE",
                "1,1,NEITHER,0,SYMBOLS_OUT_OF_RANGE",
        "4,10,NEITHER,-1,NEGATIVE_TRIES", "5,4,GUESS_ONLY,0,NO_POSSIBLE_SECRET", "9,4,NEITHER,0,NO_POSSIBLE_SECRET",
        "8,10,SECRET_AND_GUESS,0,TOO_MANY_SECRETS"
    })
    void refusesImpossibleRules(int digits, int symbols, Repeats repeats, int tries, HitBlowReason reason) {
        assertRefused(reason, () -> new HitBlowRules(digits, symbols, repeats, tries));
    }

    @Test
    void aClassicGuessMayRepeatButItsSecretMayNot() {
        HitBlowRules rules = Preset.CLASSIC.rules();
        assertThat(rules.guess("1122").digits()).isEqualTo("1122");
        assertRefused(HitBlowReason.REPEATED_DIGIT, () -> rules.secret("1122"));
        assertThat(rules.canBeginGuess("11")).isTrue();
        assertThat(rules.canBeginSecret("11")).isFalse();
        assertThat(rules.canBeginGuess("12345")).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void secretsFromNearSeedsAreUniform(Preset preset) {
        HitBlowRules rules = preset.rules();
        int expected = 20;
        Map<Code, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < expected * rules.secretCount(); seed++) {
            counts.merge(
                    rules.secret(rules.randomSecret(new Seed("" + seed).random("secret"))
                            .toString()),
                    1,
                    Integer::sum);
        }
        double chiSquared = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        int freedom = rules.secretCount() - 1;
        assertThat(counts).hasSize(rules.secretCount());
        assertThat(Math.abs(chiSquared - freedom)).isLessThan(4 * Math.sqrt(2.0 * freedom));
    }
}
