package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.solver.proof.Cells;

/** A guess at how good each move is: the more lines it builds or spoils, and the fuller they are, the better. */
final class Ranking {
    private final int[] scores = new int[Long.SIZE];

    Ranking(Position position) {
        position.moverLines().addWeights(scores, 1);
        position.opponentLines().addWeights(scores, 1);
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

    private int topScore(long moves) {
        int top = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            top = Math.max(top, scores[Cells.first(rest)]);
        }
        return top;
    }

    private long scoringAtLeast(int least, long moves) {
        long chosen = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            if (scores[Cells.first(rest)] >= least) {
                chosen |= Long.lowestOneBit(rest);
            }
        }
        return chosen;
    }
}
