package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.PackedRules;

/** Bounds a set without searching it: by trying its own secrets, from the table, or by looking one move ahead. */
final class SetBounds {
    private static final int GLANCE_UP_TO = 12;

    private final ScoreMatrix matrix;
    private final BoundTable table;
    private final SetKeys keys;
    private final WorkMeter meter;

    SetBounds(ScoreMatrix matrix, BoundTable table, WorkMeter meter) {
        this.matrix = matrix;
        this.table = table;
        this.keys = new SetKeys(matrix);
        this.meter = meter;
    }

    /** Gives a new set the bounds that are cheap to find. */
    void recall(SecretSet set) {
        meter.recalled(set.size);
        if (set.size <= GLANCE_UP_TO) {
            glance(set);
        }
        if (!set.isExact()) {
            set.key = keys.of(set);
            table.recall(set);
        }
    }

    /** Bounds every guess for a set, and the set by the lowest. */
    void lookAhead(SecretSet set, GuessBounds bounds) {
        meter.counted(set.size);
        set.learn(bounds.countParts(set), set.triesLeft == 2 ? SecretSet.EXACT : SecretSet.BY_GUESSES);
        if (GuessBounds.isWorthMeasuring(set)) {
            meter.measured(set.size);
            set.learn(bounds.measureParts(set), SecretSet.BY_GUESSES);
        }
    }

    void remember(SecretSet set) {
        table.store(set);
    }

    /**
     * Settles a set if one of its n secrets leaves at most one pair together. No other guess has a total below 2n, and
     * the pair is found by the third try.
     */
    private void glance(SecretSet set) {
        int mostParts = 0;
        for (int i = 0; i < set.size && mostParts < set.size; i++) {
            mostParts = Math.max(mostParts, partsLeftBy(set.members[i], set));
        }
        int pairsAllowed = set.triesLeft > 2 ? 1 : 0;
        if (mostParts >= set.size - pairsAllowed) {
            set.learn(set.objective == Objective.TOTAL ? 3 * set.size - 1 - mostParts : 0, SecretSet.EXACT);
        }
    }

    /** The win is counted apart, because the other outcomes can fill all 64 bits. */
    private int partsLeftBy(int secret, SecretSet set) {
        long seen = 0;
        for (int i = 0; i < set.size; i++) {
            int outcome = matrix.outcome(set.members[i], matrix.secrets[secret], matrix.secretBags[secret]);
            seen |= outcome == PackedRules.WIN ? 0 : 1L << (outcome - 1);
        }
        return 1 + Long.bitCount(seen);
    }
}
