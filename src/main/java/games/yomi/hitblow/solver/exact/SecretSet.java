package games.yomi.hitblow.solver.exact;

/**
 * A node of the search: some secrets, the objective, and the best bound so far. It is mutable so that the search can
 * reuse it.
 */
final class SecretSet {
    /** What the search minimises. That least value is the set's <em>cost</em>. */
    enum Objective {
        /** The secrets not found in the tries left. */
        MISSES,
        /** The guesses summed over all secrets, among the strategies that miss no more than {@link SecretSet#misses}. */
        TOTAL
    }

    // Values of stage, weakest first: the bound comes from the size, from looking at guesses, or is the cost itself.
    static final int BY_SIZE = 0;
    static final int BY_GUESSES = 1;
    static final int EXACT = 2;

    /** More tries than any search can use up. */
    static final int NO_DEADLINE = Integer.MAX_VALUE;

    /** Indexes of secrets in the {@link SearchSpace}. Only the first {@link #size} are in use. */
    final int[] members;

    int size;
    /** Under the hard rule, the guesses that fit the clues on the way here. Otherwise unused: all are allowed. */
    final int[] allowed;

    int allowedCount;
    /** The symbols that no guess on the way here has used, one bit each. */
    int unguessed;

    Objective objective = Objective.TOTAL;
    int triesLeft = NO_DEADLINE;
    /** How many secrets the search for a total may miss: the fewest possible, or else none. */
    int misses;

    /** Its key in the {@link BoundTable}. */
    long key;
    /** The cost is no lower than this. */
    int bound;

    int stage;

    SecretSet(int[] members, int[] allowed) {
        this.members = members;
        this.allowed = allowed;
    }

    /** The same secrets, guesses and tries, with misses as the objective and no bound yet. */
    SecretSet copyForMisses() {
        SecretSet set = new SecretSet(members, allowed);
        set.size = size;
        set.allowedCount = allowedCount;
        set.unguessed = unguessed;
        set.triesLeft = triesLeft;
        set.objective = Objective.MISSES;
        return set;
    }

    /** Whether the tries may run out. Every useful guess rules out a secret, so n secrets take n tries at most. */
    boolean hasDeadline() {
        return triesLeft < size;
    }

    boolean isExact() {
        return stage == EXACT;
    }

    void raiseBound(int newBound, int newStage) {
        bound = Math.max(bound, newBound);
        stage = Math.max(stage, newStage);
    }
}
