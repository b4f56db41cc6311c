package games.yomi.hitblow.solver;

import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.exact.LookaheadBound;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.ChosenGuess.Proved;
import games.yomi.hitblow.solver.packed.Position;

/**
 * Chooses among an estimate's best few guesses by playing each on, until the parts are small enough for a lower bound
 * to be close. This beats the estimate, which sees only sizes: some parts are harder to split than others as large.
 */
final class Rollout {
    private static final int MOST_SECRETS = 3000;
    private static final int MOST_GUESSES = 30;
    /** The budget: the number of secrets times the number of guesses compared. */
    private static final int MOST_PLAYED = 36_000;
    /** Longer codes take much longer to play out, and get a smaller budget. */
    private static final int MOST_DIGITS_FOR_FULL_BUDGET = 5;

    private static final int MOST_PLAYED_IF_LONGER = 12_000;

    private static final int FOLLOW_UP_GUESSES = 3;
    private static final int FOLLOW_UP_EVALUATIONS = 1000;
    /** Parts up to this size are bounded rather than played on. */
    private static final int BOUND_UP_TO = 24;

    private final Estimator estimator;
    private final Position start;
    private final LookaheadBound lookaheadBound;

    Rollout(Position position, Estimator estimator) {
        this.estimator = estimator;
        start = position.withTriesLeft(HitBlowRules.NO_LIMIT);
        lookaheadBound = new LookaheadBound(start, estimator.model());
    }

    /** Whether the budget allows a few guesses to be compared. Under the hard rule there are too few to choose from. */
    static boolean suits(Position position) {
        return position.size() <= MOST_SECRETS && !position.rules().isHard();
    }

    ChosenGuess best() {
        int budget = start.rules().places() <= MOST_DIGITS_FOR_FULL_BUDGET ? MOST_PLAYED : MOST_PLAYED_IF_LONGER;
        int length = Math.min(MOST_GUESSES, budget / start.size());
        long best = 0;
        long least = Long.MAX_VALUE;
        for (long guess : estimator.shortlist(start, length, Estimator.CAREFUL_EVALUATIONS)) {
            long total = totalWith(guess, start);
            if (total < least) {
                least = total;
                best = guess;
            }
        }
        return new ChosenGuess(best, least, 0, Proved.NOTHING);
    }

    private long totalWith(long guess, Position position) {
        long total = position.size();
        for (Position next : position.after(guess)) {
            total += totalOf(next);
        }
        return total;
    }

    private long totalOf(Position position) {
        if (position.size() <= BOUND_UP_TO) {
            return lookaheadBound.of(position);
        }
        long least = Long.MAX_VALUE;
        for (long guess : estimator.shortlist(position, FOLLOW_UP_GUESSES, FOLLOW_UP_EVALUATIONS)) {
            least = Math.min(least, totalWith(guess, position));
        }
        return least;
    }
}
