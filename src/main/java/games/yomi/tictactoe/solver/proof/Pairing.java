package games.yomi.tictactoe.solver.proof;

import java.util.Arrays;

/**
 * Looks for disjoint pairs of cells such that every line holds a whole pair.
 *
 * <p>The defender then stops every line by answering each move with the other cell of its pair. The search is greedy
 * and may miss a pairing, but never reports a false one.
 */
final class Pairing {
    static final long NOT_FOUND = 0;

    private static final int MOST_STEPS = 400;

    // A set of lines is one long too. Positions with more lines than that seldom have cells enough to pair them.
    private final long[] gaps = new long[Long.SIZE];
    private final long[] linesThrough = new long[Long.SIZE];
    private int steps;

    /** The cells of a pairing of one or more lines, or {@link #NOT_FOUND}. */
    long find(OpenLines lines) {
        steps = 0;
        if (lines.count() > Long.SIZE) {
            return NOT_FOUND;
        }
        Arrays.fill(linesThrough, 0);
        for (int line = 0; line < lines.count(); line++) {
            gaps[line] = lines.gap(line);
            for (long rest = gaps[line]; rest != 0; rest &= rest - 1) {
                linesThrough[Cells.first(rest)] |= 1L << line;
            }
        }
        return extend(-1L >>> (Long.SIZE - lines.count()), 0);
    }

    /** How many pairs the last search placed, counting those it took back. */
    int steps() {
        return steps;
    }

    /** Gives a pair to the line with the least choice. Trying more than its two best pairs seldom repays the time. */
    private long extend(long uncovered, long paired) {
        if (uncovered == 0) {
            return paired;
        }
        if (++steps > MOST_STEPS) {
            return NOT_FOUND;
        }
        long best = 0;
        long runnerUp = 0;
        int bestMerit = Integer.MIN_VALUE;
        int runnerUpMerit = Integer.MIN_VALUE;
        for (long ones = tightestGap(uncovered, paired); ones != 0; ones &= ones - 1) {
            long throughOne = linesThrough[Cells.first(ones)] & uncovered;
            for (long others = ones & (ones - 1); others != 0; others &= others - 1) {
                long throughOther = linesThrough[Cells.first(others)] & uncovered;
                long pair = Long.lowestOneBit(ones) | Long.lowestOneBit(others);
                if (throughOne == throughOther) {
                    // This pair takes no cell from any line that it leaves uncovered, so no other can be better.
                    return extend(uncovered & ~throughOne, paired | pair);
                }
                int merit = merit(throughOne, throughOther);
                if (merit > bestMerit) {
                    runnerUp = best;
                    runnerUpMerit = bestMerit;
                    best = pair;
                    bestMerit = merit;
                } else if (merit > runnerUpMerit) {
                    runnerUp = pair;
                    runnerUpMerit = merit;
                }
            }
        }
        long found = extendWith(best, uncovered, paired);
        return found != NOT_FOUND ? found : extendWith(runnerUp, uncovered, paired);
    }

    private long extendWith(long pair, long uncovered, long paired) {
        if (pair == 0) {
            return NOT_FOUND;
        }
        long covered = linesThrough[Cells.first(pair)] & linesThrough[Cells.first(pair & (pair - 1))];
        return extend(uncovered & ~covered, paired | pair);
    }

    /** A pair is good for the lines it covers, and bad for those it only takes a cell from. */
    private static int merit(long throughOne, long throughOther) {
        return 2 * Long.bitCount(throughOne & throughOther) - Long.bitCount(throughOne ^ throughOther);
    }

    /** The unpaired cells of the uncovered line that has fewest. */
    private long tightestGap(long uncovered, long paired) {
        // Size and index share one number, so that the minimum needs no branch for the processor to mispredict.
        int tightest = Integer.MAX_VALUE;
        for (long rest = uncovered; rest != 0; rest &= rest - 1) {
            int line = Long.numberOfTrailingZeros(rest);
            tightest = Math.min(tightest, Long.bitCount(gaps[line] & ~paired) * Long.SIZE + line);
        }
        return gaps[tightest % Long.SIZE] & ~paired;
    }
}
