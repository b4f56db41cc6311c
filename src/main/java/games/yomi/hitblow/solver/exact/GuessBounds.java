package games.yomi.hitblow.solver.exact;

/**
 * A lower bound on the total of every guess for one set.
 *
 * <p>A part of p secrets needs at least 2p - 1 guesses, so a guess that splits n secrets into k parts, a win counted
 * twice, needs at least 3n - k. No part splits into more parts than the whole set can. With K the highest k, a part
 * therefore needs at least 3p - K as well, which adds one guess for each secret beyond the first K - 1 of a part.
 */
final class GuessBounds {
    private final int outcomes;
    private final PartCounter counter;
    private final Tallies tallies;
    private int mostParts;
    /** A guess's bound is this less its tally. */
    private int base;

    GuessBounds(ScoreMatrix matrix, PartCounter counter) {
        this.outcomes = matrix.rules.outcomes();
        this.counter = counter;
        this.tallies = new Tallies(matrix);
    }

    /** Bounds each guess by its number of parts, and returns the lowest bound. */
    int countParts(SecretSet set) {
        counter.countParts(set, tallies);
        mostParts = tallies.max(outcomes + 1);
        base = 3 * set.size;
        return base - mostParts;
    }

    /** Raises the bounds of {@link #countParts} by the sizes of the parts, and returns the lowest. */
    int measureParts(SecretSet set) {
        base += set.size + counter.addSizes(set, mostParts - 1, tallies);
        return base - tallies.max(base);
    }

    int ofPart(int size) {
        return Math.max(2 * size - 1, 3 * size - mostParts);
    }

    int ofGuess(int guess) {
        return base - tallies.of(guess);
    }

    /** The first guess with the lowest bound. */
    int mostPromising() {
        return tallies.leader();
    }

    /** One bit for each guess of a block whose bound is below a limit, which must exceed the lowest bound. */
    long below(int block, int limit) {
        return tallies.above(block, base - limit);
    }
}
