package games.yomi.hitblow.solver.exact;

/** Some secrets and what is known of their least total. It is mutable so that the search allocates nothing. */
final class SecretSet {
    // The stages of a bound, in rising order.
    static final int BY_SIZE = 0;
    static final int BY_GUESSES = 1;
    static final int EXACT = 2;

    final int[] members;
    int size;
    /** The symbols that no guess on the way here has used, one bit each. */
    int unguessed;

    long key;
    /** The least total is no lower than this. */
    int bound;

    int stage;

    SecretSet(int capacity) {
        members = new int[capacity];
    }

    boolean isExact() {
        return stage == EXACT;
    }

    void learn(int newBound, int newStage) {
        bound = Math.max(bound, newBound);
        stage = Math.max(stage, newStage);
    }
}
