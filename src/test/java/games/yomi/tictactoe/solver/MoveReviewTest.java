package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Grade;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveReviewTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "an edge keeps the draw,       3, '',             b1, DRAW, DRAW, b1, BEST",
        "a draw becomes a loss,        3, b2,             b1, DRAW, LOSS, a1, BLUNDER",
        "a win becomes a loss,         3, a1 b1 a2 b2,    c1, WIN,  LOSS, a3, BLUNDER",
        "a win becomes a draw,         3, a1 b1 a2 b2,    b3, WIN,  DRAW, a3, MISTAKE",
        "a win on the spot passed up,  3, a1 b1 b2 c1,    a2, WIN,  WIN,  c3, INACCURACY",
        "a win on the spot taken,      3, a1 b1 b2 c1,    c3, WIN,  WIN,  c3, BEST",
        "no block in a lost position,  3, b2 b1 a1,       a2, LOSS, LOSS, c3, INACCURACY",
        "either block of a fork,       3, a1 b1 b2 c3 a2, a3, LOSS, LOSS, a3, BEST",
        "nothing is proved,            8, '',             e5, UNKNOWN, UNKNOWN, d4, UNKNOWN"
    })
    void grades(
            String name, int side, String moves, String played, Value before, Value after, String best, Grade grade) {
        TicTacToeBoard board = Boards.after(TicTacToeRules.withUsualLine(side, side), moves);

        assertThat(new TicTacToeSolver(board.rules()).review(board, Boards.cell(played)))
                .as(name)
                .isEqualTo(new MoveReview(board.turn(), Boards.cell(played), before, after, Boards.cell(best), grade));
    }
}
