package games.yomi.hitblow.solver.exact;

import java.util.ArrayList;
import java.util.List;

/**
 * One thread's branch and bound over sets of secrets.
 *
 * <p>It finds the cost of a set under either {@link Objective}. Most of the search only asks whether a cost reaches a
 * limit, which is far cheaper than finding it.
 */
final class Search {
    private static final int NO_LIMIT = 1 << 28;
    /**
     * With more tries left than this, the search for a total assumes that no secret is missed, and finds out further
     * down if it was wrong. So a distant deadline costs nothing.
     */
    private static final int CHECK_MISSES_WITHIN = 6;
    /** Guesses for smaller sets are refuted too quickly to be worth sharing out. */
    private static final int SHARE_FROM = 60;

    /** The working space of one depth of the recursion. */
    private record Frame(GuessBounds bounds, GuessOrder order, Split split) {}

    private final ScoreMatrix matrix;
    private final SharedSearchState shared;
    private final WorkMeter meter;
    private final SetBounds setBounds;
    private final PartCounter counter;
    private final List<Frame> frames = new ArrayList<>();

    Search(ScoreMatrix matrix, BoundTable table, SharedSearchState shared, WorkMeter meter) {
        this.matrix = matrix;
        this.shared = shared;
        this.meter = meter;
        this.setBounds = new SetBounds(matrix, table, meter);
        this.counter = new PartCounter(matrix);
    }

    /** The least cost of a set that has two tries left or more. */
    int cost(SecretSet set) {
        setBounds.recall(set);
        solve(set, NO_LIMIT, 0);
        return set.bound;
    }

    /** The first guess in a fixed order that achieves a set's cost, whatever the table holds and whoever filled it. */
    long bestGuess(SecretSet set) {
        int cost = cost(set);
        Frame frame = frame(0);
        setBounds.lookAhead(set, frame.bounds);
        frame.order.list(set, frame.bounds, cost + 1);
        int index = 0;
        while (tryGuess(set, frame.order.guess(index), cost + 1, 0) > cost) {
            index++;
        }
        return matrix.guesses[frame.order.guess(index)];
    }

    /** Raises a set's bound until it is exact or reaches the limit. */
    private void solve(SecretSet set, int limit, int depth) {
        if (set.isExact() || set.bound >= limit) {
            return;
        }
        shared.countPosition();
        setBounds.lookAhead(set, frame(depth).bounds);
        if (!set.isExact() && set.bound < limit) {
            int best = tryGuesses(set, limit, depth);
            set.learn(best, best < limit ? SecretSet.EXACT : SecretSet.BY_GUESSES);
        }
        setBounds.remember(set);
    }

    /** The lowest cost of any guess, or the limit if none is below it. */
    private int tryGuesses(SecretSet set, int limit, int depth) {
        Frame frame = frame(depth);
        int best = limit;
        if (set.objective == Objective.MISSES || GuessOrder.followsBounds(set)) {
            // This often ends the search before thousands of guesses are listed.
            best = Math.min(best, tryGuess(set, frame.bounds.mostPromising(), best, depth));
        }
        int count = best > set.bound ? frame.order.list(set, frame.bounds, best) : 0;
        meter.scored((long) count * set.size);
        int putOff = 0;
        for (int i = 0; i < count && best > set.bound; i++) {
            int guess = frame.order.guess(i);
            long task = set.key + guess;
            // All threads try the first guess together, because its cost is the limit for the rest.
            if (i == 0 || set.size < SHARE_FROM) {
                best = Math.min(best, tryGuess(set, guess, best, depth));
            } else if (shared.claim(task)) {
                try {
                    best = Math.min(best, tryGuess(set, guess, best, depth));
                } finally {
                    shared.release(task);
                }
            } else {
                frame.order.moveForward(i, putOff++);
            }
        }
        for (int i = 0; i < putOff && best > set.bound; i++) {
            best = Math.min(best, tryGuess(set, frame.order.guess(i), best, depth));
        }
        return best;
    }

    /** A guess's cost if that is below the limit, or else some bound that is not. Cheaper evidence comes first. */
    private int tryGuess(SecretSet set, int guess, int limit, int depth) {
        if (meter.isSpent() || shared.isFinished()) {
            throw new SharedSearchState.Stopped();
        }
        Frame frame = frame(depth);
        Split split = frame.split;
        meter.scored(set.size + set.allowedCount);
        if (!split.divide(set, guess, frame.bounds)) {
            return NO_LIMIT;
        }
        // A part's misses are in its key, so where there are any they must be known before the table is asked.
        if (set.misses > 0 && split.bound() < limit && missesTooMany(set, guess, depth)) {
            return NO_LIMIT;
        }
        recallParts(split, limit);
        if (split.bound() < limit) {
            lookAheadInParts(split, limit, frame(depth + 1).bounds);
        }
        if (split.bound() >= limit) {
            return split.bound();
        }
        if (mustCheckForAnyMiss(set) && missesTooMany(set, guess, depth)) {
            return NO_LIMIT;
        }
        solveParts(split, limit, depth + 1);
        return split.bound();
    }

    private static boolean mustCheckForAnyMiss(SecretSet set) {
        return set.objective == Objective.TOTAL
                && set.misses == 0
                && set.hasDeadline()
                && set.triesLeft <= CHECK_MISSES_WITHIN;
    }

    /** Whether a guess misses more secrets than its set allows. If it does not, its parts are given their shares. */
    private boolean missesTooMany(SecretSet set, int guess, int depth) {
        Frame below = frame(depth + 1);
        below.bounds.assumeMostParts();
        if (tryGuess(set.askingMisses(), guess, set.misses + 1, depth + 1) > set.misses) {
            return true;
        }
        frame(depth).split.allowMissesOf(below.split);
        return false;
    }

    private void recallParts(Split split, int limit) {
        for (int i = 0; i < split.openCount && split.bound() < limit; i++) {
            setBounds.recall(split.open[i]);
        }
    }

    private void lookAheadInParts(Split split, int limit, GuessBounds scratch) {
        for (int i = 0; i < split.openCount && split.bound() < limit; i++) {
            SecretSet part = split.open[i];
            if (part.stage == SecretSet.BY_SIZE) {
                setBounds.lookAhead(part, scratch);
                setBounds.remember(part);
            }
        }
    }

    /**
     * Raising every part's bound a little is much cheaper than raising one a lot, so the first round shares the
     * shortfall out by size. Only if that fails does the second ask each part for all that is missing.
     */
    private void solveParts(Split split, int limit, int depth) {
        for (int round = 0; round < 2; round++) {
            for (int i = split.openCount - 1; i >= 0 && split.bound() < limit; i--) {
                SecretSet part = split.open[i];
                int shortfall = limit - split.bound();
                solve(part, part.bound + (round == 0 ? split.share(shortfall, i) : shortfall), depth);
            }
        }
    }

    private Frame frame(int depth) {
        if (depth == frames.size()) {
            frames.add(new Frame(new GuessBounds(matrix, counter), new GuessOrder(matrix), new Split(matrix)));
        }
        return frames.get(depth);
    }
}
