package games.yomi.hitblow.solver.exact;

import java.util.Arrays;

/** Measures the parts that every guess splits a set into, for all guesses at once. */
final class PartCounter {
    private final int outcomes;
    private final long[][] rows;
    private final long[] zeros;
    private final long[] marked;
    private final long[] carried;
    private final long[][] sizeBits;
    private final long[][] leftCarries;
    private final long[][] rightCarries;

    PartCounter(ScoreMatrix matrix) {
        outcomes = matrix.rules.outcomes();
        rows = matrix.rows;
        int length = matrix.rowLength();
        int width = Bits.length(outcomes);
        zeros = new long[length];
        marked = new long[length];
        carried = new long[length];
        sizeBits = new long[width][length];
        leftCarries = new long[width][length];
        rightCarries = new long[width][length];
    }

    /** Sets each guess's tally to its number of parts, counting a win once or twice. */
    void countParts(SecretSet set, boolean winTwice, Tallies tallies) {
        Bits.or(marked, row(set, 0), row(set, 1), row(set, 2), row(set, 3));
        for (int i = 4; i < set.size; i += 3) {
            Bits.or(marked, marked, row(set, i), row(set, i + 1), row(set, i + 2));
        }
        tallies.count(marked, winTwice);
    }

    /**
     * Adds to each guess's tally the sizes of its parts, each cut off at a cap.
     *
     * @return the constant offset that was also added to every tally
     */
    int addSizes(SecretSet set, int cap, Tallies tallies) {
        // Counters start at an offset so that reaching the cap sets every bit. One that overflows is set to all ones.
        int width = Bits.length(cap);
        int start = (1 << width) - 1 - cap;
        for (int bit = 0; bit < width; bit++) {
            Arrays.fill(sizeBits[bit], -((start >> bit) & 1));
        }
        long[] overflowed = marked;
        Arrays.fill(overflowed, 0);
        for (int from = 0; from < set.size; from += 1 << width) {
            Bits.or(overflowed, addRows(set, from, width, carried));
        }
        for (int bit = 0; bit < width; bit++) {
            Bits.or(sizeBits[bit], overflowed);
            tallies.add(sizeBits[bit], bit);
        }
        return start * outcomes;
    }

    /** Adds 2^width rows into the lowest bits of the counters by carry-save addition, and returns their carry. */
    private long[] addRows(SecretSet set, int from, int width, long[] carry) {
        if (width == 0 || from >= set.size) {
            return row(set, from);
        }
        int bit = width - 1;
        long[] left = addRows(set, from, bit, leftCarries[bit]);
        long[] right = addRows(set, from + (1 << bit), bit, rightCarries[bit]);
        Bits.add(sizeBits[bit], left, right, carry);
        return carry;
    }

    private long[] row(SecretSet set, int index) {
        return index < set.size ? rows[set.members[index]] : zeros;
    }
}
