package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Grade;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveReviewTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the centre keeps the draw,    3, '',             b2, DRAW, DRAW, b2, BEST,       100",
        "an edge keeps it with less,   3, '',             b1, DRAW, DRAW, a1, GOOD,       83",
        "a draw becomes a loss,        3, b2,             b1, DRAW, LOSS, a1, BLUNDER,    0",
        "a win becomes a loss,         3, a1 b1 a2 b2,    c1, WIN,  LOSS, a3, BLUNDER,    0",
        "a win becomes a draw,         3, a1 b1 a2 b2,    b3, WIN,  DRAW, a3, MISTAKE,    25",
        "a win on the spot passed up,  3, a1 b1 b2 c1,    a2, WIN,  WIN,  c3, INACCURACY, 60",
        "a win on the spot taken,      3, a1 b1 b2 c1,    c3, WIN,  WIN,  c3, BEST,       100",
        "no block in a lost position,  3, b2 b1 a1,       a2, LOSS, LOSS, c3, INACCURACY, 60",
        "either block of a fork,       3, a1 b1 b2 c3 a2, a3, LOSS, LOSS, a3, BEST,       100",
        "nothing is proved,            8, '',             e5, UNKNOWN, UNKNOWN, e5, BEST, 100"
    })
    void grades(
            String name,
            int side,
            String moves,
            String played,
            Value before,
            Value after,
            String best,
            Grade grade,
            int accuracy) {
        TicTacToeBoard board = Boards.after(TicTacToeRules.withUsualLine(side, side), moves);
        assertThat(new TicTacToeSolver(board.rules()).review(board, Boards.cell(played)))
                .as(name)
                .extracting(
                        MoveReview::before,
                        MoveReview::after,
                        MoveReview::best,
                        MoveReview::grade,
                        MoveReview::accuracy,
                        MoveReview::exact)
                .containsExactly(before, after, Boards.cell(best), grade, accuracy, before != Value.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 3, 7", "4, 3, 3, 9", "4, 4, 3, 9", "5, 5, 4, 8"})
    void valuesLengthsAndLinesAgreeWithMinimax(int width, int height, int line, int emptyCells) {
        TicTacToeRules rules = new TicTacToeRules(width, height, line);
        TicTacToeSolver solver = new TicTacToeSolver(rules);
        Minimax minimax = new Minimax();
        Random random = new Random(1);
        int blunders = 0;
        for (int i = 0; i < 12; i++) {
            TicTacToeBoard board = Boards.random(rules, emptyCells - i % 2, random);
            for (Cell cell : board.emptyCells()) {
                MoveReview review = solver.review(board, cell);
                assertAgrees(minimax, board, review);
                blunders += review.grade() == Grade.BLUNDER ? 1 : 0;
            }
        }
        assertThat(blunders).isPositive();
    }

    private static void assertAgrees(Minimax minimax, TicTacToeBoard board, MoveReview review) {
        int best = minimax.score(board);
        int played = minimax.score(board, review.cell());
        assertThat(review.before()).isEqualTo(Minimax.valueOf(best));
        assertThat(review.after()).isEqualTo(Minimax.valueOf(played));
        assertThat(review.exact()).isTrue();
        assertThat(review.grade() == Grade.BLUNDER).isEqualTo(played < 0 && best >= 0);
        if (played < best) {
            assertThat(review.line()).isNotEmpty();
            minimax.assertIsBestPlay(played < 0 ? board.place(review.cell()) : board, review.line());
        }
        // A move by each side is two points of the score.
        int movesLost = review.before() == review.after() ? (best - played) / 2 : 0;
        assertThat(review.lengths().map(both -> both.slower() - both.quicker()).orElse(0))
                .isEqualTo(movesLost);
    }
}
