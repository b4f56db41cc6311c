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
    private static final int MOST_DETOURS = 2;

    // A set of lines is one long too. Positions with more lines than that seldom have cells enough to pair them.
    private final long[] gaps = new long[Long.SIZE];
    private final long[] linesThrough = new long[Long.SIZE];
    private final Slack slack = new Slack();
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
                linesThrough[Cells.first(rest)] |= 1L << line;
            }
        }
        slack.count(lines);
        return extend(-1L >>> (Long.SIZE - lines.count()), 0, MOST_DETOURS);
    }

    /** How many pairs the last search placed, counting those it took back. */
    int steps() {
        return steps;
    }

    /** Gives a pair to the line with the least choice. */
    private long extend(long uncovered, long paired, int detours) {
        if (uncovered == 0) {
            return paired;
        }
        steps++;
        long best = 0;
        long runnerUp = 0;
        int bestMerit = Integer.MIN_VALUE;
        int runnerUpMerit = Integer.MIN_VALUE;
        int line = Long.numberOfTrailingZeros(slack.tightest(uncovered));
        for (long ones = gaps[line] & ~paired; ones != 0; ones &= ones - 1) {
            long throughOne = linesThrough[Cells.first(ones)] & uncovered;
            for (long others = ones & (ones - 1); others != 0; others &= others - 1) {
                long throughOther = linesThrough[Cells.first(others)] & uncovered;
                long pair = Long.lowestOneBit(ones) | Long.lowestOneBit(others);
                if (throughOne == throughOther) {
                    // This pair takes no cell from any line that it leaves uncovered, so no other can be better.
                    return extend(uncovered & ~throughOne, paired | pair, detours);
                }
                int merit = merit(throughOne & throughOther, throughOne ^ throughOther);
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
        long found = extendWith(best, uncovered, paired, detours);
        return found != NOT_FOUND || detours == 0 ? found : extendWith(runnerUp, uncovered, paired, detours - 1);
    }

    private long extendWith(long pair, long uncovered, long paired, int detours) {
        if (pair == 0) {
            return NOT_FOUND;
        }
        long throughOne = linesThrough[Cells.first(pair)];
        long throughOther = linesThrough[Cells.first(pair & (pair - 1))];
        long covered = throughOne & throughOther;
        long narrowed = throughOne ^ throughOther;
        slack.decrement(narrowed);
        long found = extend(uncovered & ~covered, paired | pair, detours);
        slack.increment(narrowed);
        return found;
    }

    /** A pair is good for the lines it covers, and bad for those it only takes a cell from, tight ones above all. */
    private int merit(long covered, long narrowed) {
        if ((narrowed & slack.none()) != 0) {
            return Integer.MIN_VALUE;
        }
        return 2 * Long.bitCount(covered) - Long.bitCount(narrowed) - 2 * Long.bitCount(narrowed & slack.atMostOne());
    }
}
