package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.solver.proof.Prover;
import games.yomi.tictactoe.solver.proof.Ranking;
import games.yomi.tictactoe.solver.proof.Verdict;

/** Looks one move further at a time, to find the quickest win and the longest defence. */
final class Lookahead {
    private final Position position;
    private final Ranking ranking;
    private final Findings findings;
    private final Prover prover;

    // How many moves after the next one the current pass allows the winner.
    private int horizon = 1;
    private long notWinningYet;
    private long quickestWins;
    private long outlasted;
    private long longestDefences;

    Lookahead(Position position, Ranking ranking, Findings findings, Prover prover) {
        this.position = position;
        this.ranking = ranking;
        this.findings = findings;
        this.prover = prover;
        this.quickestWins = position.wins();
        this.longestDefences = ranking.best(position.urgentMoves());
    }

    /** The moves that win soonest, or none if no win is in sight. */
    long quickestWins() {
        return quickestWins;
    }

    /** The best-ranked of the moves that survive as far as the search has looked. */
    long longestDefences() {
        return longestDefences;
    }

    /** Goes on from where it stopped, until the game's end is in sight or the allowance is spent. */
    void deepen(long allowance) {
        long deadline = prover.work() + allowance;
        while (!isFinished() && findDefences(deadline) && findWins(deadline)) {
            horizon++;
            notWinningYet = 0;
        }
    }

    private boolean isFinished() {
        return quickestWins != 0 || defences() == 0 || 2 * horizon > position.emptyCount();
    }

    private long defences() {
        return position.urgentMoves() & ~outlasted;
    }

    private boolean findWins(long deadline) {
        long untried = (findings.mayWin() | findings.winning()) & ~notWinningYet;
        while (untried != 0) {
            long move = ranking.first(untried);
            Verdict verdict = findings.winsWithin(move, horizon, deadline - prover.work());
            if (verdict == Verdict.UNKNOWN) {
                return false;
            }
            if (verdict == Verdict.WIN) {
                quickestWins |= findings.withImages(move);
            } else {
                notWinningYet |= findings.withImages(move);
            }
            untried &= ~findings.withImages(move);
        }
        return true;
    }

    private boolean findDefences(long deadline) {
        while (defences() != 0) {
            long candidates = ranking.best(defences());
            for (long rest = candidates & ~findings.safe(); rest != 0; ) {
                long move = Long.lowestOneBit(rest);
                Verdict verdict = findings.losesWithin(move, horizon, deadline - prover.work());
                if (verdict == Verdict.UNKNOWN) {
                    return false;
                }
                if (verdict == Verdict.WIN) {
                    outlasted |= findings.withImages(move);
                }
                rest &= ~findings.withImages(move);
            }
            if ((candidates & ~outlasted) != 0) {
                longestDefences = candidates & ~outlasted;
                break;
            }
        }
        return true;
    }
}
