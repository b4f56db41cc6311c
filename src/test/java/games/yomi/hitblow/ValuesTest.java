package games.yomi.hitblow;

import static games.yomi.Refusals.assertRefused;

import games.yomi.hitblow.solver.Conflicts;
import org.junit.jupiter.api.Test;

/** A value that exists is valid. */
class ValuesTest {
    @Test
    void aCodeIsOneToTenDigits() {
        assertRefused(HitBlowReason.NOT_A_DIGIT, () -> new Code("12ab"));
        assertRefused(HitBlowReason.DIGITS_OUT_OF_RANGE, () -> new Code(""));
    }

    @Test
    void aScoreFitsItsGuess() {
        assertRefused(HitBlowReason.IMPOSSIBLE_SCORE, () -> new Score(-1, 99));
        assertRefused(HitBlowReason.IMPOSSIBLE_SCORE, () -> new Clue(new Code("1234"), new Score(3, 2)));
        assertRefused(HitBlowReason.IMPOSSIBLE_SCORE, () -> new Clue(new Code("1234"), new Score(3, 1)));
    }

    @Test
    void theJudgeComparesOnlyCodesOfOneLength() {
        assertRefused(HitBlowReason.WRONG_LENGTH, () -> HitBlowJudge.score(new Code("1234"), new Code("12")));
    }

    @Test
    void aSetterGameTakesOnlyScoresThatSomeSecretGives() {
        SetterGame game = SetterGame.start(Preset.CLASSIC.rules(), Conflicts::smallest)
                .play(new Code("0123"))
                .play(new Score(0, 0))
                .play(new Code("4567"));
        assertRefused(HitBlowReason.CONFLICTING_CLUES, () -> game.play(new Score(0, 0)));
        assertRefused(HitBlowReason.NOT_A_SCORE, () -> game.play(new Code("1234")));
    }
}
