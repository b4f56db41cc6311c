package games.yomi.tictactoe.solver;

import java.util.Arrays;

/**
 * Looks for disjoint pairs of cells such that every line holds a whole pair.
 *
 * <p>The defender then stops every line by answering each move with the other cell of its pair. The search is greedy
 * and may miss a pairing, but never reports a false one.
 */
final class Pairing {
    static final long NOT_FOUND = 0;

    // How often a pairing may take a line's second-best pair. Looking further seldom repays the time.
    private static final int MOST_RETRIES = 2;

    // A set of lines is one long too. Positions with more than 64 lines are skipped, as they can seldom be paired.
    private final long[] gaps = new long[Long.SIZE];
    private final long[] linesThrough = new long[Long.SIZE];
    private final SpareCells spare = new SpareCells();
    private int steps;

    /** The cells of a pairing of one or more lines, or {@link #NOT_FOUND}. */
    long find(OpenLines lines) {
        steps = 0;
        if (lines.count() > Long.SIZE || lines.winningCells() != 0) {
            return NOT_FOUND;
        }
        Arrays.fill(linesThrough, 0);
        for (int line = 0; line < lines.count(); line++) {
            gaps[line] = lines.gap(line);
            for (long rest = gaps[line]; rest != 0; rest &= rest - 1) {
                linesThrough[Bitboards.first(rest)] |= 1L << line;
            }
        }
        spare.reset(lines);
        return extend(-1L >>> (Long.SIZE - lines.count()), 0, MOST_RETRIES);
    }

    /** How many pairs the last search placed, counting those it took back. */
    int steps() {
        return steps;
    }

    /** Gives a pair to the line with the least choice. */
    private long extend(long uncovered, long paired, int retries) {
        if (uncovered == 0) {
            return paired;
        }
        steps++;
        long best = 0;
        long runnerUp = 0;
        int bestScore = Integer.MIN_VALUE;
        int runnerUpScore = Integer.MIN_VALUE;
        int line = Long.numberOfTrailingZeros(spare.tightest(uncovered));
        for (long ones = gaps[line] & ~paired; ones != 0; ones &= ones - 1) {
            long throughOne = linesThrough[Bitboards.first(ones)] & uncovered;
            for (long others = ones & (ones - 1); others != 0; others &= others - 1) {
                long throughOther = linesThrough[Bitboards.first(others)] & uncovered;
                long pair = Long.lowestOneBit(ones) | Long.lowestOneBit(others);
                if (throughOne == throughOther) {
                    // This pair takes no cell from any line that it leaves uncovered, so no other can be better.
                    return extend(uncovered & ~throughOne, paired | pair, retries);
                }
                int score = score(throughOne & throughOther, throughOne ^ throughOther);
                if (score > bestScore) {
                    runnerUp = best;
                    runnerUpScore = bestScore;
                    best = pair;
                    bestScore = score;
                } else if (score > runnerUpScore) {
                    runnerUp = pair;
                    runnerUpScore = score;
                }
            }
        }
        long found = extendWith(best, uncovered, paired, retries);
        return found != NOT_FOUND || retries == 0 ? found : extendWith(runnerUp, uncovered, paired, retries - 1);
    }

    private long extendWith(long pair, long uncovered, long paired, int retries) {
        if (pair == 0) {
            return NOT_FOUND;
        }
        long throughOne = linesThrough[Bitboards.first(pair)];
        long throughOther = linesThrough[Bitboards.first(pair & (pair - 1))];
        long covered = throughOne & throughOther;
        long narrowed = throughOne ^ throughOther;
        spare.decrement(narrowed);
        long found = extend(uncovered & ~covered, paired | pair, retries);
        spare.increment(narrowed);
        return found;
    }

    /** A pair is good for the lines it covers, and bad for those it only takes a cell from, tight ones above all. */
    private int score(long covered, long narrowed) {
        if ((narrowed & spare.none()) != 0) {
            return Integer.MIN_VALUE;
        }
        return 2 * Long.bitCount(covered) - Long.bitCount(narrowed) - 2 * Long.bitCount(narrowed & spare.atMostOne());
    }

    /**
     * How many cells each of up to 64 lines can lose and still hold a pair.
     *
     * <p>The counts are bit-sliced: each field holds one binary digit of every line, so one operation updates them all.
     */
    private static final class SpareCells {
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
}
