package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import games.yomi.hitblow.solver.packed.PackedRules;
import java.util.Arrays;

/** The guesses worth trying for one set, most promising first. The order depends on the set alone. */
final class GuessOrder {
    /** From this size on, bounds say too little about which guess is best. */
    private static final int ESTIMATE_FROM = 100;

    private static final int CLAIM_BY_ESTIMATE_FROM = 180;

    private final SearchSpace space;
    private final WorkMeter meter;
    private final int[] sizes;
    /** Each guess in the low half of a word and its rank in the high half, so that a plain sort orders them. */
    private long[] ranked = new long[Long.SIZE];

    private int count;

    GuessOrder(SearchSpace space, WorkMeter meter) {
        this.meter = meter;
        this.space = space;
        this.sizes = new int[space.rules.outcomes()];
    }

    /** Whether the guesses are ordered by their bounds rather than by an estimate. */
    static boolean followsBounds(SecretSet set) {
        return set.objective == Objective.TOTAL && set.size < ESTIMATE_FROM;
    }

    /**
     * Lists the guesses whose bound is below a limit, and returns how many there are.
     *
     * @param byEstimate whether to order them by an estimate, which is slower and better than by their bounds
     */
    int list(SecretSet set, GuessBounds bounds, int limit, boolean byEstimate) {
        GuessGroups groups = space.groups;
        count = 0;
        for (int group = 0; group < groups.count; group++) {
            if (!bounds.hasGuessBelow(set, group, limit)) {
                continue;
            }
            for (int block = groups.firstBlock[group]; block < groups.firstBlock[group + 1]; block++) {
                for (long left = bounds.below(group, block, limit); left != 0; left &= left - 1) {
                    int guess = groups.firstGuess(block, left);
                    if (bounds.symmetry.isCanonical(space.guesses[guess])) {
                        add(guess, byEstimate ? estimate(set, guess) : bounds.ofGuess(guess));
                        meter.chargeScores(byEstimate ? set.size : 0);
                    }
                }
            }
        }
        Arrays.sort(ranked, 0, count);
        return count;
    }

    int guess(int index) {
        return (int) ranked[index];
    }

    /** Saves a deferred guess for the second pass by copying it over one already tried. */
    void defer(int from, int to) {
        ranked[to] = ranked[from];
    }

    /**
     * The key under which a thread claims a guess. In a large set the key is the estimate, which symmetric guesses
     * share, because two threads on them would search the same parts.
     */
    long task(SecretSet set, int guess) {
        return set.key + (set.size >= CLAIM_BY_ESTIMATE_FROM ? estimate(set, guess) : guess);
    }

    private void add(int guess, long rank) {
        if (count == ranked.length) {
            ranked = Arrays.copyOf(ranked, 2 * count);
        }
        ranked[count++] = (rank << Integer.SIZE) | guess;
    }

    private int estimate(SecretSet set, int guess) {
        Arrays.fill(sizes, 0);
        long code = space.guesses[guess];
        long bag = space.guessBags[guess];
        for (int i = 0; i < set.size; i++) {
            sizes[space.outcome(set.members[i], code, bag)]++;
        }
        float total = 0;
        for (int outcome = PackedRules.WIN + 1; outcome < sizes.length; outcome++) {
            total += space.estimates[sizes[outcome]];
        }
        // The bits of positive floats sort as the floats do.
        return Float.floatToRawIntBits(total);
    }
}
