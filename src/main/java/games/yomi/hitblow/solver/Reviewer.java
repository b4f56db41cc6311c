package games.yomi.hitblow.solver;

import games.yomi.game.Grade;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.Optional;

/** Grades one guess by comparing its total with that of the best guess. */
final class Reviewer {
    private static final double GOOD_BELOW = 0.1;
    private static final double INACCURACY_BELOW = 0.25;
    private static final double MISTAKE_BELOW = 0.5;

    /**
     * Further guesses summed over candidates.
     *
     * @param best with the best guess
     * @param played with the guess played
     * @param afterScore after the score that it got
     */
    private record Totals(double best, double played, double afterScore, boolean exact) {}

    private final Adviser adviser;
    private final Position position;
    private final Clue played;
    private final PackedRules rules;
    private final SecretWalk candidates;
    private final long guess;
    private final int[] partSizes;
    private final int left;

    Reviewer(Adviser adviser, Position position, Clue played) {
        this.adviser = adviser;
        this.position = position;
        this.played = played;
        rules = position.rules();
        candidates = new SecretWalk(rules, position.clues());
        guess = rules.pack(played.guess());
        partSizes = candidates.partSizes(guess);
        left = partSizes[rules.outcomeOf(played.score())];
    }

    static Grade grade(double cost) {
        if (cost == 0) {
            return Grade.BEST;
        } else if (cost < GOOD_BELOW) {
            return Grade.GOOD;
        } else if (cost < INACCURACY_BELOW) {
            return Grade.INACCURACY;
        }
        return cost < MISTAKE_BELOW ? Grade.MISTAKE : Grade.BLUNDER;
    }

    GuessReview review() {
        Choice best = adviser.normal(position);
        Totals totals = best.exact() ? searched(best) : estimated(best);
        int size = position.size();
        double cost = Math.max(0, totals.played - totals.best) / size;
        double luck = (totals.played - size) / size - totals.afterScore / left;
        return new GuessReview(
                played,
                size,
                left,
                cost == 0 ? played.guess() : rules.unpack(best.guess()),
                cost,
                luck,
                totals.exact,
                grade(cost),
                cost < GOOD_BELOW ? Optional.empty() : ruledOutBy());
    }

    private Totals searched(Choice best) {
        long total = position.size();
        long afterScore = 0;
        boolean exact = true;
        for (Position next : position.after(guess)) {
            // A guess that tells nothing leaves the position as it was.
            Choice reply = next.size() == position.size() ? best : adviser.playedOut(next, adviser.normal(next));
            total += reply.total();
            exact &= reply.exact();
            if (next.clues().contains(played)) {
                afterScore = reply.total();
            }
        }
        return new Totals((double) best.total(), (double) total, (double) afterScore, exact);
    }

    /** Both guesses are measured by the true sizes of their parts, so that equally good guesses tie. */
    private Totals estimated(Choice best) {
        return new Totals(
                adviser.model().totalOfSplit(candidates.partSizes(best.guess())),
                adviser.model().totalOfSplit(partSizes),
                played.isWin() ? 0 : adviser.model().total(left),
                false);
    }

    private Optional<Clue> ruledOutBy() {
        for (Clue clue : position.clues()) {
            if (!clue.fits(played.guess())) {
                return Optional.of(clue);
            }
        }
        return Optional.empty();
    }
}
