package games.yomi.hitblow.solver;

import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.exact.LeastTotals;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.Choice.Proved;
import games.yomi.hitblow.solver.packed.Position;

/**
 * Chooses among the best few guesses of an estimate by playing each on, until the parts are small enough to be bounded
 * closely. That shows what sizes alone hide: some parts are harder to split than others as large.
 */
final class Rollout {
    private static final int FEWEST_GUESSES = 4;
    private static final int MOST_GUESSES = 30;
    /** The secrets played out, summed over the guesses. */
    private static final int MOST_PLAYED = 12_000;

    private static final int GUESSES_ON_THE_WAY = 3;
    private static final int RATINGS_ON_THE_WAY = 1000;
    private static final int BOUND_UP_TO = 24;

    private final Estimator estimator;
    private final Position start;
    private final LeastTotals leastTotals;

    Rollout(Position position, Estimator estimator) {
        this.estimator = estimator;
        start = position.withTriesLeft(HitBlowRules.NO_LIMIT);
        leastTotals = new LeastTotals(start, estimator.model());
    }

    /** Whether there is time to compare a few guesses. The hard rule leaves the estimate too few to choose from. */
    static boolean suits(Position position) {
        return MOST_PLAYED / position.size() >= FEWEST_GUESSES
                && !position.rules().isHard();
    }

    Choice best() {
        int length = Math.min(MOST_GUESSES, MOST_PLAYED / start.size());
        long best = 0;
        long least = Long.MAX_VALUE;
        for (long guess : estimator.shortlist(start, length, Estimator.CAREFUL_RATINGS)) {
            long total = totalWith(guess, start);
            if (total < least) {
                least = total;
                best = guess;
            }
        }
        return new Choice(best, least, 0, Proved.NOTHING);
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
            return leastTotals.of(position);
        }
        long least = Long.MAX_VALUE;
        for (long guess : estimator.shortlist(position, GUESSES_ON_THE_WAY, RATINGS_ON_THE_WAY)) {
            least = Math.min(least, totalWith(guess, position));
        }
        return least;
    }
}
