package games.yomi.tictactoe.solver;

import games.yomi.game.Grade;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import java.util.List;
import java.util.Optional;

/**
 * The review of one move. The values before and after it are both from the mover's side.
 *
 * @param best the move itself when it is graded best
 * @param accuracy from 0 for a blunder to 100 for a best move
 * @param exact whether all that the grade rests on is proved
 * @param forced whether there was nothing to choose: the move blocked a line or took the last cell
 * @param lengths for a move that made a win slower or a loss quicker
 * @param line a forced win that shows the flaw, if one does: the opponent's after a move that loses, and otherwise the
 *     one that the mover missed
 */
public record MoveReview(
        Mark mark,
        Cell cell,
        Value before,
        Value after,
        Cell best,
        int accuracy,
        boolean exact,
        boolean forced,
        Optional<Lengths> lengths,
        List<Cell> line) {
    // The accuracies at which the grades begin.
    static final int BEST = 100;
    static final int LEAST_GOOD = 75;
    static final int LEAST_INACCURACY = 50;
    static final int LEAST_MISTAKE = 25;
    static final int BLUNDER = 0;

    /** How many moves the winner needs with each of two moves. Unless exact, {@code slower} is a lower bound. */
    public record Lengths(int quicker, int slower, boolean exact) {}

    public Grade grade() {
        if (accuracy >= LEAST_GOOD) {
            return accuracy == BEST ? Grade.BEST : Grade.GOOD;
        }
        if (accuracy >= LEAST_INACCURACY) {
            return Grade.INACCURACY;
        }
        return accuracy == BLUNDER ? Grade.BLUNDER : Grade.MISTAKE;
    }

    /** Whether the move is a blunder, or is proved to turn a win into a draw. */
    public boolean changedResult() {
        return accuracy == BLUNDER || (before == Value.WIN && after == Value.DRAW);
    }
}
