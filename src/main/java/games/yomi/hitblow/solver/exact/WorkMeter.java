package games.yomi.hitblow.solver.exact;

/**
 * Counts a search's work, so that it gives up at the same point on every machine.
 *
 * <p>The unit is one word of a row read once. The other weights come from profiles.
 */
final class WorkMeter {
    private static final int TALLYING_ROWS = 16;
    private static final int MEASURING_PASSES = 4;
    private static final int RECALL_OVERHEAD = 2500;
    private static final int RECALL_PER_SECRET = 60;
    private static final int SCORE = 15;

    private final int rowLength;
    private long left = Long.MAX_VALUE;

    WorkMeter(ScoreMatrix matrix) {
        rowLength = matrix.rowLength();
    }

    void limitTo(long budget) {
        left = budget;
    }

    boolean isSpent() {
        return left < 0;
    }

    void counted(int secrets) {
        left -= (long) (secrets + TALLYING_ROWS) * rowLength;
    }

    void measured(int secrets) {
        left -= (long) MEASURING_PASSES * (secrets + TALLYING_ROWS) * rowLength;
    }

    void recalled(int secrets) {
        left -= RECALL_OVERHEAD + (long) RECALL_PER_SECRET * secrets;
    }

    void scored(long pairs) {
        left -= SCORE * pairs;
    }
}
