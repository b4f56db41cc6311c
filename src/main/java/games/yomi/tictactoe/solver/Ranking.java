package games.yomi.tictactoe.solver;

import java.util.Arrays;

/** A guess at how good each move is: the more lines it builds or spoils, and the fuller they are, the better. */
final class Ranking {
    private static final int[] DOUBLING = {128, 64, 32, 16, 8, 4, 2, 1};

    private final int[] scores = new int[Long.SIZE];

    /** Credits each cell with the lines through it. Each mark already on a line doubles its weight. */
    void add(OpenLines lines, int importance) {
        add(lines, DOUBLING, importance);
    }

    /** Credits each cell with the lines through it. The weights are for lines that lack one cell, two, and so on. */
    void add(OpenLines lines, int[] weights, int importance) {
        for (int line = 0; line < lines.count(); line++) {
            long gap = lines.gap(line);
            int weight = importance * weights[Long.bitCount(gap) - 1];
            for (long rest = gap; rest != 0; rest &= rest - 1) {
                scores[Bitboards.first(rest)] += weight;
            }
        }
    }

    /** The first of the moves that has the highest score. */
    long firstBest(long moves) {
        int best = Bitboards.first(moves);
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int cell = Bitboards.first(rest);
            best = scores[cell] > scores[best] ? cell : best;
        }
        return 1L << best;
    }

    /** Those of the moves that share the highest score. */
    long best(long moves) {
        return scoringAtLeast(topScore(moves), moves);
    }

    /** Those of the moves that come within a quarter of the highest score. */
    long good(long moves) {
        int top = topScore(moves);
        return scoringAtLeast(top - top / 4, moves);
    }

    int score(long move) {
        return scores[Bitboards.first(move)];
    }

    void clear() {
        Arrays.fill(scores, 0);
    }

    private int topScore(long moves) {
        return score(firstBest(moves));
    }

    private long scoringAtLeast(int least, long moves) {
        long chosen = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            if (scores[Bitboards.first(rest)] >= least) {
                chosen |= Long.lowestOneBit(rest);
            }
        }
        return chosen;
    }
}
