package games.yomi.hitblow.coach;

import games.yomi.game.Grade;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.solver.Deadline;
import games.yomi.hitblow.solver.GuessRating;
import java.util.List;
import java.util.Optional;

/**
 * A guess's rating with the reason for it. None of it depends on the score.
 *
 * @param secrets those that fitted, if they are few enough to list
 * @param flaw present unless the guess is graded best
 * @param forced whether there was nothing to choose, so that it is left out of the game's accuracy
 */
public record Appraisal(
        GuessRating rating,
        Deadline deadline,
        List<Code> secrets,
        Partition played,
        Partition best,
        Optional<Flaw> flaw,
        boolean forced) {
    private static final double PERFECT = 100;
    private static final double BEST_IMPERFECT = 99;

    /** From 100 for a best guess down to 0 for one that wastes a whole turn, or all chance of winning. */
    public double accuracy() {
        double kept = Math.max(0, 1 - loss());
        return flaw.isEmpty() ? PERFECT : Math.min(BEST_IMPERFECT, PERFECT * kept * kept);
    }

    /** Whether it is graded worse than good, and so is worth practising. */
    public boolean isMistake() {
        return rating.grade() != Grade.BEST && rating.grade() != Grade.GOOD;
    }

    /** The basis of the grade: the cost in guesses, or under a deadline the share of the chance that was lost. */
    private double loss() {
        if (rating.chances().isEmpty() || played.tellsNothing()) {
            return rating.cost();
        }
        return rating.chances().get().loss(rating.cost());
    }
}
