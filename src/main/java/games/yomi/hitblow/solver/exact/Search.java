package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import java.util.ArrayList;
import java.util.List;

/**
 * One thread's branch and bound over sets of secrets.
 *
 * <p>It finds the cost of a set under either {@link Objective}. Most of the search only asks whether a cost reaches a
 * limit, which is far cheaper than finding it. {@link #solve} bounds a set by trying its guesses, and {@link #tryGuess}
 * bounds a guess by solving its parts.
 */
final class Search {
    private static final int INFINITY = 1 << 28;
    /**
     * With more tries left than this, the search for a total assumes that no secret is missed, and finds out further
     * down if it was wrong. So a distant deadline costs nothing.
     */
    private static final int CHECK_MISSES_WITHIN = 6;
    /** Guesses for smaller sets are refuted too quickly to be worth dividing among threads. */
    private static final int SHARE_FROM = 60;

    /** The working space of one depth of the recursion. */
    private record Frame(GuessBounds bounds, GuessOrder order, Split split) {}

    private final SearchSpace space;
    private final SharedSearchState shared;
    private final WorkMeter meter;
    private final BoundTable table;
    private final SetHasher hasher;
    private final SmallSetBound smallSetBound;
    private final GroupCeilings ceilings;
    private final PartCounter counter;
    private final List<Frame> frames = new ArrayList<>();

    Search(SearchSpace space, BoundTable table, SharedSearchState shared, WorkMeter meter) {
        this.space = space;
        this.shared = shared;
        this.meter = meter;
        this.table = table;
        this.hasher = new SetHasher(space);
        this.smallSetBound = new SmallSetBound(space, meter);
        this.ceilings = new GroupCeilings(space, meter);
        this.counter = new PartCounter(space, meter);
    }

    /** The least cost of a set that has two tries left or more. */
    int cost(SecretSet set) {
        smallSetBound.applyTo(set);
        probe(set);
        solve(set, INFINITY, 0);
        return set.bound;
    }

    /** The first guess in a fixed order that achieves a set's cost, so that it depends on neither table nor threads. */
    long bestGuess(SecretSet set) {
        int cost = cost(set);
        Frame frame = frame(0);
        lookAhead(set, frame.bounds, INFINITY);
        frame.order.list(set, frame.bounds, cost + 1, !GuessOrder.followsBounds(set));
        int index = 0;
        while (tryGuess(set, frame.order.guess(index), cost + 1, 0) > cost) {
            index++;
        }
        return space.guesses[frame.order.guess(index)];
    }

    /** Raises a set's bound until it is exact or reaches the limit. */
    private void solve(SecretSet set, int limit, int depth) {
        if (set.isExact() || set.bound >= limit) {
            return;
        }
        shared.countPosition();
        lookAhead(set, frame(depth).bounds, limit);
        if (!set.isExact() && set.bound < limit) {
            int best = tryGuesses(set, limit, depth);
            set.raiseBound(best, best < limit ? SecretSet.EXACT : SecretSet.BY_GUESSES);
        }
        table.store(set);
    }

    /** The lowest cost of any guess, or the limit if none is below it. */
    private int tryGuesses(SecretSet set, int limit, int depth) {
        Frame frame = frame(depth);
        int best = limit;
        if (set.objective == Objective.MISSES || GuessOrder.followsBounds(set)) {
            // This often ends the search before thousands of guesses are listed.
            best = Math.min(best, tryGuess(set, frame.bounds.mostPromising(), best, depth));
        }
        int count = best > set.bound ? listGuesses(set, frame, best) : 0;
        int deferred = 0;
        for (int i = 0; i < count && best > set.bound; i++) {
            int guess = frame.order.guess(i);
            if (frame.bounds.ofGuess(guess) >= best) {
                continue;
            }
            long task = frame.order.task(set, guess);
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
                frame.order.defer(i, deferred++);
            }
        }
        for (int i = 0; i < deferred && best > set.bound; i++) {
            best = Math.min(best, tryGuess(set, frame.order.guess(i), best, depth));
        }
        return best;
    }

    private int listGuesses(SecretSet set, Frame frame, int limit) {
        for (int group = 0; group < space.groups.count; group++) {
            frame.bounds.tighten(set, group, limit);
        }
        // If no guess is likely to be below the limit, all must be refuted, and their order makes no difference.
        boolean orderMatters = set.objective == Objective.MISSES || limit > space.estimates[set.size];
        return frame.order.list(set, frame.bounds, limit, orderMatters && !GuessOrder.followsBounds(set));
    }

    /** A guess's cost if that is below the limit, or else some bound that is not. Cheaper evidence comes first. */
    private int tryGuess(SecretSet set, int guess, int limit, int depth) {
        if (shared.isFinished()) {
            throw new SharedSearchState.StoppedException();
        }
        Frame frame = frame(depth);
        Split split = frame.split;
        meter.chargeSplit(set.size + set.allowedCount);
        if (!split.divide(set, guess, frame.bounds)) {
            return INFINITY;
        }
        // A part's misses are in its key, so where there are any they must be known before the table is asked.
        if (set.misses > 0 && split.bound() < limit && missesTooMany(set, guess, depth)) {
            return INFINITY;
        }
        boundSmallParts(split, limit);
        if (split.bound() < limit) {
            lookAheadInParts(split, limit, frame(depth + 1).bounds);
        }
        if (split.bound() >= limit) {
            return split.bound();
        }
        if (mustCheckForAnyMiss(set) && missesTooMany(set, guess, depth)) {
            return INFINITY;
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

    /** Whether a guess misses more secrets than its set allows. If not, each part is told how many it may miss. */
    private boolean missesTooMany(SecretSet set, int guess, int depth) {
        Frame below = frame(depth + 1);
        below.bounds.assumeMostParts();
        if (tryGuess(set.copyForMisses(), guess, set.misses + 1, depth + 1) > set.misses) {
            return true;
        }
        frame(depth).split.allowMissesOf(below.split);
        return false;
    }

    /** Smallest first: the bound adds one guess at most to a part of any size, and small parts are cheapest. */
    private void boundSmallParts(Split split, int limit) {
        int bound = split.bound();
        for (int i = split.openCount - 1; i >= 0 && bound < limit; i--) {
            SecretSet part = split.open[i];
            int others = bound - part.bound;
            smallSetBound.applyTo(part);
            bound = others + part.bound;
        }
    }

    private void lookAheadInParts(Split split, int limit, GuessBounds scratch) {
        int bound = split.bound();
        for (int i = 0; i < split.openCount && bound < limit; i++) {
            SecretSet part = split.open[i];
            int others = bound - part.bound;
            probe(part);
            if (part.stage == SecretSet.BY_SIZE && others + part.bound < limit) {
                lookAhead(part, scratch, limit - others);
                table.store(part);
            }
            bound = others + part.bound;
        }
    }

    private void probe(SecretSet set) {
        if (!set.isExact()) {
            meter.chargeProbe(set.size);
            set.key = hasher.keyOf(set);
            table.probe(set);
        }
    }

    /** Bounds the guesses for a set, and the set by the lowest. It stops early if that reaches a limit. */
    private static void lookAhead(SecretSet set, GuessBounds bounds, int limit) {
        int lowest = bounds.countParts(set, limit);
        if (lowest < limit && bounds.isWorthMeasuring(set)) {
            lowest = bounds.measureParts(set, limit);
        }
        int stage = set.triesLeft == 2 ? SecretSet.EXACT : SecretSet.BY_GUESSES;
        set.raiseBound(lowest, lowest < limit ? stage : SecretSet.BY_SIZE);
    }

    /**
     * Searches the parts until the guess's bound reaches the limit. Raising every part's bound a little is much cheaper
     * than raising one a lot, so the first round divides the shortfall among them by size. Only if that fails does the
     * second ask each part for the whole shortfall.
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
            frames.add(new Frame(
                    new GuessBounds(space, ceilings, counter), new GuessOrder(space, meter), new Split(space)));
        }
        return frames.get(depth);
    }
}
