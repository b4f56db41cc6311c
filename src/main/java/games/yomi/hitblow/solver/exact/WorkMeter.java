package games.yomi.hitblow.solver.exact;

/**
 * Counts a search's work, so that it stops at the same point on every machine.
 *
 * <p>The weights come from profiles, in which a unit took about a sixth of a nanosecond.
 */
final class WorkMeter {
    private static final int GROUP_OVERHEAD = 12;
    private static final int SORT_PER_SECRET = 8;
    private static final int TALLY_OVERHEAD = 500;
    private static final int TALLY_PER_SECRET = 25;
    private static final int TALLY_PER_ROW = 40;
    private static final int SPLIT_OVERHEAD = 1500;
    private static final int PROBE_OVERHEAD = 2500;
    private static final int PROBE_PER_SECRET = 60;
    private static final int SCORE = 12;

    private long left = Long.MAX_VALUE;

    void limitTo(long budget) {
        left = budget;
    }

    void chargeCeilings(int secrets, int groups) {
        spend((long) (secrets + GROUP_OVERHEAD) * groups);
    }

    void chargeSort(int secrets) {
        spend((long) SORT_PER_SECRET * secrets);
    }

    void chargeTally(int secrets, int rows) {
        spend(TALLY_OVERHEAD + (long) TALLY_PER_SECRET * secrets + (long) TALLY_PER_ROW * rows);
    }

    void chargeSplit(int codes) {
        spend(SPLIT_OVERHEAD + (long) SCORE * codes);
    }

    void chargeProbe(int secrets) {
        spend(PROBE_OVERHEAD + (long) PROBE_PER_SECRET * secrets);
    }

    void chargeScores(long pairs) {
        spend(SCORE * pairs);
    }

    private void spend(long work) {
        left -= work;
        if (left < 0) {
            throw new SharedSearchState.StoppedException();
        }
    }
}
