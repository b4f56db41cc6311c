package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import games.yomi.hitblow.solver.packed.PackedRules;

/**
 * Bounds a small set by trying its own n secrets as guesses. Only a secret that tells them all apart has a total below
 * 2n. Failing that, one that gives just two of them the same score is best, if there is a third try for those two.
 */
final class SmallSetBound {
    private static final int LARGEST_SET = 18;
    /** Larger sets are too seldom settled by a guess that leaves one pair for that to be worth looking for. */
    private static final int LARGEST_WITH_A_PAIR = 7;
    /** Most guesses already give two of this many secrets the same score, so the rest need not be scored. */
    private static final int FIRST_BATCH = 6;

    private final SearchSpace space;
    private final PackedRules rules;
    private final WorkMeter meter;
    private final long[] codes = new long[LARGEST_SET];
    private final long[] bags = new long[LARGEST_SET];

    SmallSetBound(SearchSpace space, WorkMeter meter) {
        this.space = space;
        this.rules = space.rules;
        this.meter = meter;
    }

    void applyTo(SecretSet set) {
        // The outcomes seen must fit one word.
        if (set.size > LARGEST_SET || rules.outcomes() > Long.SIZE) {
            return;
        }
        meter.chargeScores((long) set.size * Math.min(set.size, FIRST_BATCH));
        for (int i = 0; i < set.size; i++) {
            codes[i] = space.secrets[set.members[i]];
            bags[i] = space.secretBags[set.members[i]];
        }
        int tooMany = set.size <= LARGEST_WITH_A_PAIR && set.triesLeft > 2 ? 2 : 1;
        int fewestCollisions = tooMany;
        int first = Math.min(set.size, FIRST_BATCH);
        for (int guess = 0; guess < set.size && fewestCollisions > 0; guess++) {
            long seen = outcomes(guess, 0, first);
            if (first - Long.bitCount(seen) < fewestCollisions) {
                seen |= outcomes(guess, first, set.size);
                fewestCollisions = Math.min(fewestCollisions, set.size - Long.bitCount(seen));
            }
        }
        boolean isSettled = fewestCollisions < tooMany;
        int total = 2 * set.size - (fewestCollisions == 0 ? 1 : 0);
        set.raiseBound(set.objective == Objective.TOTAL ? total : 0, isSettled ? SecretSet.EXACT : SecretSet.BY_SIZE);
    }

    /** One bit for each outcome that a range of the secrets give one of them. */
    private long outcomes(int guess, int from, int to) {
        long seen = 0;
        for (int i = from; i < to; i++) {
            seen |= 1L << rules.outcome(codes[i], bags[i], codes[guess], bags[guess]);
        }
        return seen;
    }
}
