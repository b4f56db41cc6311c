package games.yomi.hitblow;

import static games.yomi.Refusals.assertRefused;
import static games.yomi.game.Normaliser.normalise;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final HitBlowRules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2",
                "1,2",
                "1, 2",
                "1-2",
                "1/2",
                "1:2",
                "(1, 2)",
                "1h2b",
                "1H 2B.",
                "2b1h",
                "h1b2",
                "HIT=1 BLOW=2",
                "blows: 2, hits: 1",
                "1 hit, 2 blows",
                "1A2B",
                "１Ａ２Ｂ",
                "A1B2",
                "1EAT-2BITE",
                "1E2B",
                "1S2B",
                "1 strike 2 balls",
                "1 bull and 2 cows",
                "two cows, one bull",
                "1B2C",
                "2C1B",
                "2 white 1 black",
                "1B 2W",
                "1 red peg & 2 white pegs",
                "1ヒット2ブロー",
                "1ヒット2ブローです。",
                "1ヒットー2ブロー",
                "1ﾋｯﾄ2ﾌﾞﾛｰ",
                "２ブロー、１ヒット",
                "ヒット1 ブロー2",
                "1イート2バイト",
                "黒1白2",
                "一黑两白",
                "+1 -2",
                "−2 +1",
                "●○○"
            })
    void readsAScoreAloneAndInClues(String text) {
        assertThat(ScoreNotation.score(normalise(text))).isEqualTo(new Score(1, 2));
        for (String between : List.of("=", " ", ": ", " - ", " -> ", "…", " gives ", "\t")) {
            assertThat(read("0123" + between + text + " 4567" + between + text)).hasToString("[0123=1,2, 4567=1,2]");
        }
    }

    @ParameterizedTest
    @CsvSource({"2H,2,0", "2A,2,0", "2 bulls,2,0", "2C,0,2", "2 blows,0,2", "0B,0,0", "no bulls 1 cow,0,1", "none,0,0"})
    void aCountThatIsLeftOutIsZero(String text, int hits, int blows) {
        assertThat(ScoreNotation.score(normalise(text))).isEqualTo(new Score(hits, blows));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "1", "12", "1 2 3", "-1 2", "-2", "h b", "99999999999 0", "1b2b", "1h2a", "1h2", "1² 0"})
    void refusesWhatIsNotClearlyAScore(String text) {
        assertRefused(HitBlowReason.NOT_A_SCORE, () -> ScoreNotation.score(normalise(text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0123=1,1 4567=0,2",
                "0123 = 1, 1, 4567 = 0, 2",
                "0123=1h1b;4567=2c",
                "0123,1,1,4567,0,2",
                "0123 1 1 4567 0 2",
                "0123-1A1B/4567-0A2B",
                "0123(1,1) 4567(0,2)",
                "0123→1H1B、4567→0H2B。",
                "0123は1ヒット1ブロー 4567は2ブロー",
                "  1  0123  HIT=1 BLOW=1\n  2  4567  HIT=0 BLOW=2",
                "9. 0123  HIT=1 BLOW=1\n10. 4567  HIT=0 BLOW=2",
                " 11  You  0123  HIT=1 BLOW=1\n 12  You  4567  HIT=0 BLOW=2",
                "1. 1P 0123 1H1B 2. 1P 4567 0H2B",
                "1 [0] [1] [2] [3]  H B . .  HIT=1 BLOW=1\n2 [4] -5- <6> (7)  BB.. HIT=0 BLOW=2",
                "1  0  1  2  3  H B . .  HIT=1 BLOW=1\n2  4  5  6  7  B B . .  HIT=0 BLOW=2",
                "Guess 1: 0123, 1 bull and 1 cow. Guess 2: 4567, 2 cows.",
                "①0123 1H1B ②4567 0H2B",
                "1回目 0123 1H1B 2回目 4567 0H2B",
                "0 1 2 3 1A1B 4 5 6 7 0A2B",
                "0,1,2,3 1,1 4,5,6,7 0,2",
                "[0,1,2,3] (1,1) [4,5,6,7] (0,2)",
                "0.1.2.3=1,1 4-5-6-7=0,2",
                "{\"guess\":\"0123\",\"hits\":1,\"blows\":1} {\"guess\":\"4567\",\"hits\":0,\"blows\":2}"
            })
    void readsClues(String text) {
        assertThat(read(text)).hasToString("[0123=1,1, 4567=0,2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0123 2B                      | AMBIGUOUS_SCORE
        0123                         | NOT_A_CLUE
        0123=-1,2                    | NOT_A_CLUE
        0123 -1 2                    | NOT_A_CLUE
        0123=1,2,3 4567=0,1          | NOT_A_CLUE
        0123=1,0.5                   | NOT_A_CLUE
        12 34=1,0                    | NOT_A_CLUE
        0123=1,1 456=0,1             | WRONG_LENGTH
        01x3=1,1                     | NOT_A_DIGIT
        10²4=1,1                     | NOT_A_DIGIT
        12.34=1,1                    | DECIMAL_POINT
        1 5 HIT=0 BLOW=0             | AMBIGUOUS_LENGTH
        0 1 2 3 1 1 4 5 6 7 0 2      | AMBIGUOUS_LENGTH
        1 You 0123 1H 1 CPU 4567 2H  | TWO_SIDES
        """)
    void refusesWhatIsNotClearlyClues(String text, HitBlowReason reason) {
        assertRefused(reason, () -> read(text));
    }

    @Property(seed = "4", tries = 300)
    void aClueComesBackInAnyAlphabetAndLength(@ForAll long seed) {
        Random random = new Random(seed);
        Alphabet alphabet = new Alphabet(
                List.of("0123456789", "RGBYPW", "ABCDEF", "HBEAT", "12ABH").get(random.nextInt(5)));
        HitBlowRules rules = new HitBlowRules(2 + random.nextInt(6), alphabet, Repeats.SECRET_AND_GUESS, 0, false);
        Code guess = rules.randomSecret(random);
        Clue clue = new Clue(guess, HitBlowJudge.score(rules.randomSecret(random), guess));
        for (String form :
                List.of("%s=%d,%d ", "%s %d %d ", "%s %dA%dB ", "7  %s  HIT=%d BLOW=%d ", "7. %s %dH %dB ")) {
            String text = normalise(
                    form.formatted(guess, clue.score().hits(), clue.score().blows())
                            .repeat(2));
            assertThat(ClueNotation.clues(rules, text)).as(text).containsExactly(clue, clue);
            assertThat(ClueNotation.codeLength(alphabet, text)).as(text).hasValue(rules.digits());
        }
    }

    private static List<Clue> read(String typed) {
        String text = normalise(typed);
        int digits = ClueNotation.codeLength(CLASSIC.alphabet(), text).orElse(CLASSIC.digits());
        return ClueNotation.clues(new HitBlowRules(digits, 10, Repeats.GUESS_ONLY, 0), text);
    }
}
