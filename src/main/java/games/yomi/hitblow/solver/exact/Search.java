package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.Choice;
import java.util.ArrayList;
import java.util.List;

/**
 * One thread's branch and bound over sets of secrets.
 *
 * <p>The <em>total</em> of a set is the least number of guesses that finds its secrets, summed over them. Most of the
 * search only asks whether a total reaches a limit, which is far cheaper than finding it.
 */
final class Search {
    private static final int NO_LIMIT = 1 << 28;
    /** Guesses for smaller sets are refuted too quickly to be worth sharing out. */
    private static final int SHARE_FROM = 60;

    /** The working space of one depth of the recursion. */
    private record Frame(GuessBounds bounds, GuessOrder order, Split split) {}

    private final ScoreMatrix matrix;
    private final Teamwork team;
    private final WorkMeter meter;
    private final SetBounds setBounds;
    private final PartCounter counter;
    private final List<Frame> frames = new ArrayList<>();

    Search(ScoreMatrix matrix, BoundTable table, Teamwork team, WorkMeter meter) {
        this.matrix = matrix;
        this.team = team;
        this.meter = meter;
        this.setBounds = new SetBounds(matrix, table, meter);
        this.counter = new PartCounter(matrix);
    }

    Choice best(SecretSet set) {
        setBounds.recall(set);
        solve(set, NO_LIMIT, 0);
        return new Choice(matrix.guesses[bestGuess(set, set.bound)], set.bound, true);
    }

    /** The first guess in a fixed order that achieves a set's total, whatever the table holds and whoever filled it. */
    private int bestGuess(SecretSet set, int total) {
        Frame frame = frame(0);
        setBounds.lookAhead(set, frame.bounds);
        frame.order.list(set, frame.bounds, total + 1);
        int index = 0;
        while (tryGuess(set, frame.order.guess(index), total + 1, 0) > total) {
            index++;
        }
        return frame.order.guess(index);
    }

    /** Raises a set's bound until it is exact or reaches the limit. */
    private void solve(SecretSet set, int limit, int depth) {
        if (set.isExact() || set.bound >= limit) {
            return;
        }
        team.countPosition();
        setBounds.lookAhead(set, frame(depth).bounds);
        if (set.bound < limit) {
            int best = tryGuesses(set, limit, depth);
            set.learn(best, best < limit ? SecretSet.EXACT : SecretSet.BY_GUESSES);
        }
        setBounds.remember(set);
    }

    /** The lowest total of any guess, or the limit if none is below it. */
    private int tryGuesses(SecretSet set, int limit, int depth) {
        Frame frame = frame(depth);
        int best = limit;
        if (GuessOrder.followsBounds(set)) {
            // This often ends the search before thousands of guesses are listed.
            best = Math.min(best, tryGuess(set, frame.bounds.mostPromising(), best, depth));
        }
        int count = best > set.bound ? frame.order.list(set, frame.bounds, best) : 0;
        meter.scored((long) count * set.size);
        int putOff = 0;
        for (int i = 0; i < count && best > set.bound; i++) {
            int guess = frame.order.guess(i);
            long task = set.key + guess;
            // All threads try the first guess together, because its total is the limit for the rest.
            if (i == 0 || set.size < SHARE_FROM) {
                best = Math.min(best, tryGuess(set, guess, best, depth));
            } else if (team.claim(task)) {
                try {
                    best = Math.min(best, tryGuess(set, guess, best, depth));
                } finally {
                    team.release(task);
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

    /** A guess's total if that is below the limit, or else some bound that is not. Cheaper evidence comes first. */
    private int tryGuess(SecretSet set, int guess, int limit, int depth) {
        if (meter.isSpent() || team.isFinished()) {
            throw new Teamwork.Stopped();
        }
        Frame frame = frame(depth);
        Split split = frame.split;
        meter.scored(set.size);
        if (!split.divide(set, guess, frame.bounds)) {
            return NO_LIMIT;
        }
        recallParts(split, limit);
        if (split.bound() < limit) {
            lookAheadInParts(split, limit, frame(depth + 1).bounds);
        }
        if (split.bound() < limit) {
            solveParts(split, limit, depth + 1);
        }
        return split.bound();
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
