package games.yomi.tictactoe.solver;

/**
 * How many cells each of up to 64 lines can lose and still hold a pair.
 *
 * <p>The counts are stored by binary digit, with one bit for each line, so that a few operations serve all the lines.
 */
final class SpareCells {
    private long ones;
    private long twos;
    private long fours;

    /** Every line must lack two cells or more. */
    void reset(OpenLines lines) {
        ones = 0;
        twos = 0;
        fours = 0;
        for (int line = 0; line < lines.count(); line++) {
            long spare = Long.bitCount(lines.gap(line)) - 2L;
            ones |= (spare & 1) << line;
            twos |= ((spare >> 1) & 1) << line;
            fours |= (spare >> 2) << line;
        }
    }

    void decrement(long lines) {
        fours ^= lines & ~ones & ~twos;
        twos ^= lines & ~ones;
        ones ^= lines;
    }

    void increment(long lines) {
        fours ^= lines & ones & twos;
        twos ^= lines & ones;
        ones ^= lines;
    }

    /** The lines that can lose no cell. */
    long none() {
        return ~(ones | twos | fours);
    }

    long atMostOne() {
        return ~(twos | fours);
    }

    /** Those of these lines that have the fewest spare cells. */
    long tightest(long lines) {
        return preferZero(ones, preferZero(twos, preferZero(fours, lines)));
    }

    private static long preferZero(long digits, long lines) {
        return (lines & ~digits) != 0 ? lines & ~digits : lines;
    }
}
