package games.yomi.tictactoe.coach;

import games.yomi.game.Grade;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.solver.MoveReview;
import java.util.Optional;

/**
 * A move with its review.
 *
 * @param number its place in the game, from 1
 * @param board the board that it was played on
 * @param flaw present unless it is graded best
 */
public record GradedMove(int number, TicTacToeBoard board, MoveReview review, Optional<Flaw> flaw) {
    /** Whether the move is graded below good. */
    public boolean isBelowGood() {
        return review.grade().compareTo(Grade.GOOD) > 0;
    }

    /** An inaccuracy counts only if a forced win shows it: one that merely ranks low has no one right answer. */
    public boolean isWorthPractising() {
        return review.grade() == Grade.INACCURACY ? !review.line().isEmpty() : isBelowGood();
    }
}
