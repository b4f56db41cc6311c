package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.yomi.game.Side;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadlineTest {
    private static final HitBlowRules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @CsvSource({"0,0", "5,3", "3,1", "2,0", "1,0"})
    void isWhatTwoCluesLeaveOfTheLimitAndNoneOnceThatIsUsedUp(int tries, int triesLeft) {
        assertThat(Deadline.of(CLASSIC.withTries(tries), clues("0123=0,0 4567=0,2")))
                .isEqualTo(new Deadline(triesLeft));
    }

    @Test
    void cannotBeNegative() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Deadline(-1));
    }

    /** After {@code 0123=3,0 0124=3,0} five secrets fit, and after {@code 0123=0,0 4567=4,0} the secret is found. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0 | FIRST  | 0123=0,1 4567=0,1 | 0123=3,0 0124=3,0 | 0
                    6 | FIRST  | 0123=0,1 4567=0,1 | 0123=3,0 0124=3,0 | 4
                    0 | FIRST  | 0123=0,1 4567=0,1 | 0123=2,2 0145=2,0 | 1
                    0 | SECOND | 0123=0,1          | 0123=3,0 0124=3,0 | 0
                    0 | SECOND | 0123=0,1          | 0123=2,2 0145=2,0 | 2
                    2 | SECOND | 0123=0,1          | 0123=2,2 0145=2,0 | 1
                    0 | SECOND | 0123=0,1          | 0123=0,0 4567=4,0 | 1
                    """)
    void aDuelEndsWithTheRoundInWhichTheOtherSideIsSureToFindTheSecret(
            int tries, Side mover, String own, String other, int triesLeft) {
        assertThat(Deadline.inDuel(CLASSIC.withTries(tries), mover, clues(own), clues(other)))
                .isEqualTo(new Deadline(triesLeft));
    }
}
