package games.yomi.hitblow.solver.exact;

/**
 * A lower bound on the cost of every allowed guess for one set. All bounds rest on one fact: no part splits into more
 * parts than the whole set can.
 *
 * <p><b>Totals.</b> A part of p secrets needs at least 2p - 1 guesses, so a guess that splits n secrets into k parts, a
 * win counted twice, needs at least 3n - k. With K the highest k, a part needs at least 3p - K as well, which adds one
 * guess for each secret beyond the first K - 1 of a part.
 *
 * <p><b>Misses.</b> With two tries, a guess finds one secret in each of its parts. With three, and K the most parts of
 * any guess, it finds at most K in each. With more, only the parts are bounded, one at a time.
 */
final class GuessBounds {
    /** Smaller sets seldom have a part large enough for its size to raise the bound on a total. */
    private static final int MEASURE_TOTALS_FROM = 40;

    private final int outcomes;
    private final PartCounter counter;
    private final Tallies tallies;
    private int mostParts;
    private int mostPromising;
    /** A guess's bound is this less its tally. */
    private int base;

    GuessBounds(ScoreMatrix matrix, PartCounter counter) {
        this.outcomes = matrix.rules.outcomes();
        this.counter = counter;
        this.tallies = new Tallies(matrix);
    }

    /** Bounds each guess by its number of parts, and returns the lowest bound. With two tries left, that is exact. */
    int countParts(SecretSet set) {
        boolean isTotal = set.objective == Objective.TOTAL;
        tallies.allowOnly(set);
        counter.countParts(set, isTotal, tallies);
        mostParts = tallies.max(outcomes + 1);
        mostPromising = tallies.leader();
        if (isTotal) {
            base = 3 * set.size;
        } else {
            base = set.triesLeft == 2 ? set.size : 0;
        }
        return Math.max(0, base - mostParts);
    }

    static boolean isWorthMeasuring(SecretSet set) {
        return set.objective == Objective.TOTAL
                ? set.triesLeft > 2 && set.size >= MEASURE_TOTALS_FROM
                : set.triesLeft == 3;
    }

    /** Raises the bounds of {@link #countParts} by the sizes of the parts, and returns the lowest. */
    int measureParts(SecretSet set) {
        if (set.objective == Objective.MISSES) {
            tallies.clear();
            base = set.size + counter.addSizes(set, mostParts, tallies);
            return base - tallies.max(base);
        }
        base += set.size + counter.addSizes(set, mostParts - 1, tallies);
        int lowest = base - tallies.max(base);
        mostPromising = tallies.leader();
        return lowest;
    }

    /** Lets {@link #ofPart} be used without counting, by assuming that some guess has every outcome. */
    void assumeMostParts() {
        mostParts = outcomes;
    }

    /** A bound for a part of the set, from its size alone. */
    int ofPart(SecretSet part) {
        if (part.objective == Objective.TOTAL) {
            int least = 2 * part.size - 1;
            return part.triesLeft == 1 ? least : Math.max(least, 3 * part.size - mostParts);
        }
        int found = 1;
        for (int tries = 1; tries < part.triesLeft && found < part.size; tries++) {
            found *= mostParts;
        }
        return Math.max(0, part.size - found);
    }

    int ofGuess(int guess) {
        return base - tallies.of(guess);
    }

    /** A guess worth trying before the others are listed. */
    int mostPromising() {
        return mostPromising;
    }

    /** One bit for each allowed guess of a block whose bound is below a limit, which must exceed the lowest bound. */
    long below(int block, int limit) {
        return tallies.above(block, base - limit);
    }
}
