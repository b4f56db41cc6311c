package games.yomi.tictactoe.coach;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.coach.Flaw.Fork;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.MoveReview.Lengths;
import games.yomi.tictactoe.solver.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Finds the flaw of a move on this board that was not graded best, trying the most obvious first. */
record FlawFinder(TicTacToeBoard board, MoveReview review) {
    // A fork, the block of one of its threats, and the win at the other.
    private static final int MOVES_FROM_FORK = 3;

    Flaw find() {
        if (!board.winningCells(review.mark()).isEmpty()) {
            return new Flaw.MissedWin();
        }
        List<Cell> threats = board.winningCells(review.mark().other());
        if (!threats.isEmpty()) {
            return new Flaw.MissedBlock(threats.get(0));
        }
        if (review.lengths().isPresent()) {
            Lengths lengths = review.lengths().get();
            return review.after() == Value.WIN ? new Flaw.SlowerWin(lengths) : new Flaw.QuickerLoss(lengths, fork());
        }
        boolean forksAtOnce = review.line().size() == MOVES_FROM_FORK;
        if (review.grade() == Grade.BLUNDER) {
            boolean threatens =
                    !board.place(review.cell()).winningCells(review.mark()).isEmpty();
            return forksAtOnce
                    ? new Flaw.AllowedFork(fork(), threatens)
                    : new Flaw.AllowedForcedWin(review.line().get(0), fork());
        }
        if (review.before() == Value.WIN && review.after() != Value.WIN) {
            return forksAtOnce
                    ? new Flaw.MissedFork(fork())
                    : new Flaw.MissedForcedWin(review.line().isEmpty() ? Optional.empty() : Optional.of(fork()));
        }
        boolean unproved = review.before() == Value.DRAW && review.after() == Value.UNKNOWN;
        return unproved ? new Flaw.UnprovedDraw() : weakness();
    }

    /** The fork that ends the review's line. */
    private Fork fork() {
        TicTacToeBoard forked = review.after() == Value.LOSS ? board.place(review.cell()) : board;
        List<Cell> moves = Lists.dropLast(review.line(), MOVES_FROM_FORK - 1);
        for (Cell cell : moves) {
            forked = forked.place(cell);
        }
        return new Fork(Lists.last(moves), forked.winningCells(forked.turn().other()));
    }

    /** With no forced win to show, compares the open lines through the two cells. */
    private Flaw weakness() {
        Mark own = review.mark();
        int played = openLineCount(review.cell());
        int best = openLineCount(review.best());
        if (2 * played <= best) {
            return new Flaw.FewerLines(played, best);
        }
        int blocked = mostMarks(own.other(), review.best());
        if (blocked > Math.max(1, mostMarks(own.other(), review.cell()))) {
            return new Flaw.IgnoredLine(blocked);
        }
        int built = mostMarks(own, review.best());
        if (built > mostMarks(own, review.cell())) {
            return new Flaw.UnbuiltLine(built + 1);
        }
        return played < best ? new Flaw.FewerLines(played, best) : new Flaw.EmptierLines();
    }

    private int openLineCount(Cell cell) {
        return (int) LongStream.concat(openLines(Mark.O, cell), openLines(Mark.X, cell))
                .distinct()
                .count();
    }

    private int mostMarks(Mark mark, Cell cell) {
        return openLines(mark, cell)
                .mapToInt(line -> Long.bitCount(line & board.cellSet(mark)))
                .max()
                .orElse(0);
    }

    /** The lines through a cell that this mark can still complete. */
    private LongStream openLines(Mark mark, Cell cell) {
        long bit = 1L << board.rules().indexOf(cell);
        return LongStream.of(board.rules().lines())
                .filter(line -> (line & bit) != 0 && (line & board.cellSet(mark.other())) == 0);
    }
}
