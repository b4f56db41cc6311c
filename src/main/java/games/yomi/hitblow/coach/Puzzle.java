package games.yomi.hitblow.coach;

import games.yomi.game.Level;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import java.util.List;

/**
 * Clues that only one secret fits. None is a win, and without any one of them another secret would fit.
 *
 * @param hardest the hardest technique that its explanation needs
 */
public record Puzzle(Code secret, List<Clue> clues, Technique hardest) {
    /** Its true level, which on very small or very large rules may not be the one asked for. */
    public Level level() {
        return switch (hardest) {
            case COUNTING -> Level.EASY;
            case COMPARISON -> Level.NORMAL;
            case SUPPOSITION, EXHAUSTION -> Level.HARD;
        };
    }
}
