package games.yomi.hitblow;

import static games.yomi.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitBlowNotationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"1 2", "1,2", "1, 2", "1h2b", "1h 2b", "2b1h", "hit=1 blow=2", "1 hit, 2 blows", "h1b2", "1-2"})
    void readsScores(String text) {
        assertThat(HitBlowNotation.score(text)).isEqualTo(new Score(1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "12", "1 2 3", "-1 2", "h b", "99999999999 0"})
    void refusesWhatIsNotClearlyAScore(String text) {
        assertRefused(HitBlowReason.NOT_A_SCORE, () -> HitBlowNotation.score(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0123=1,1 4567=0,2", "0123 = 1, 1, 4567 = 0, 2", "0123=1h1b;4567=2b", "0123=1,1,4567=0,2"})
    void readsClues(String text) {
        assertThat(HitBlowNotation.clues(Preset.CLASSIC.rules(), text)).hasToString("[0123=1,1, 4567=0,2]");
    }

    @Property(seed = "4")
    void readsWhatItWrites(@ForAll long seed) {
        Random random = new Random(seed);
        HitBlowRules rules = new HitBlowRules(1 + random.nextInt(10), 10, Repeats.GUESS_ONLY, 0);
        Code guess = rules.randomSecret(random);
        Clue clue = new Clue(guess, HitBlowJudge.score(rules.randomSecret(random), guess));
        assertThat(HitBlowNotation.clues(rules, clue + " " + clue)).containsExactly(clue, clue);
    }
}
