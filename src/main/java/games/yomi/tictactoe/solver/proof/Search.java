package games.yomi.tictactoe.solver.proof;

import games.yomi.game.Progress;
import java.util.Arrays;

/** A depth-first proof search. */
final class Search {
    private static final long REPORT_INTERVAL = 1 << 16;

    private final Table table;
    private final Progress progress;
    private long work;
    private long deadline;

    Search(Table table, Progress progress) {
        this.table = table;
        this.progress = progress;
    }

    long work() {
        return work;
    }

    Verdict run(Node root, boolean attackerMoves, long allowance) {
        deadline = work + allowance;
        return solve(root, attackerMoves);
    }

    private Verdict solve(Node node, boolean attackerMoves) {
        OpenLines own = attackerMoves ? node.attack : node.defence;
        OpenLines other = attackerMoves ? node.defence : node.attack;
        Verdict success = attackerMoves ? Verdict.WIN : Verdict.NO_WIN;
        Verdict failure = attackerMoves ? Verdict.NO_WIN : Verdict.WIN;
        if (++work % REPORT_INTERVAL == 0) {
            progress.report(work, Progress.UNKNOWN_TOTAL);
        }
        if (node.attack.count() == 0) {
            return Verdict.NO_WIN;
        }
        if (own.winningCells() != 0) {
            return success;
        }
        if (Cells.several(other.winningCells())) {
            return failure;
        }
        Verdict verdict = table.find(node.key(attackerMoves));
        if (verdict != Verdict.UNKNOWN || work > deadline) {
            return verdict;
        }
        long moves = other.winningCells() != 0 ? other.winningCells() : own.cells() | other.cells();
        Arrays.fill(node.scores, 0);
        own.addWeights(node.scores, 1);
        other.addWeights(node.scores, 1);
        verdict = failure;
        while (moves != 0 && verdict == failure) {
            int best = Cells.first(moves);
            for (long rest = moves; rest != 0; rest &= rest - 1) {
                best = node.scores[Cells.first(rest)] > node.scores[best] ? Cells.first(rest) : best;
            }
            long move = 1L << best;
            moves &= ~move;
            verdict = solve(attackerMoves ? node.afterAttack(move) : node.afterDefence(move), !attackerMoves);
        }
        table.store(node.key(attackerMoves), verdict);
        return verdict;
    }
}
