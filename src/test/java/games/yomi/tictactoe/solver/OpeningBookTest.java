package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Effort;
import games.yomi.game.Grade;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningBookTest {
    private static final TicTacToeRules EIGHT_BY_FOUR = new TicTacToeRules(8, 4, 4);

    @ParameterizedTest
    @CsvSource({"8, 4, d4, e2", "8, 4, e1, d3", "4, 8, d4, b5", "4, 8, a5, c4"})
    void holdsTheDrawAgainstAnEdgeOpeningInEveryOrientation(int width, int height, String opening, String reply) {
        TicTacToeBoard board = Boards.after(new TicTacToeRules(width, height, 4), opening);
        TicTacToeSolver solver = new TicTacToeSolver(board.rules());

        assertThat(solver.advise(board, SearchOptions.NORMAL))
                .isEqualTo(new Advice(Value.DRAW, Boards.cell(reply), Motive.HOLDS_DRAW));
        assertThat(board.rules().cellsOf(solver.bestMoves(board))).containsExactly(Boards.cell(reply));
    }

    @Test
    void normalEffortHoldsADrawThatNoBookReaches() {
        TicTacToeBoard board = Boards.after(new TicTacToeRules(8, 5, 4), "b1 a1 f1");

        assertThat(new TicTacToeSolver(board.rules()).advise(board, SearchOptions.NORMAL))
                .isEqualTo(new Advice(Value.DRAW, Boards.cell("d4"), Motive.HOLDS_DRAW));
    }

    @Test
    void aReviewGradesAgainstTheBook() {
        TicTacToeBoard board = Boards.after(new TicTacToeRules(8, 5, 4), "a2");
        MoveReview review = new TicTacToeSolver(board.rules()).review(board, Boards.cell("a1"));

        assertThat(review.grade()).isEqualTo(Grade.BLUNDER);
        assertThat(review.best()).isEqualTo(Boards.cell("d4"));
    }

    @Test
    void quickEffortReadsNoBook() {
        Advice advice = new TicTacToeSolver(EIGHT_BY_FOUR)
                .advise(Boards.after(EIGHT_BY_FOUR, "a2"), SearchOptions.of(Effort.QUICK));

        assertThat(advice.value()).isEqualTo(Value.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "4, 8, 4, b1, DRAW",
        "8, 5, 4, d1, LOSS",
        "8, 6, 4, h5, WIN",
        "8, 7, 4, a3, WIN",
        "8, 8, 4, c1 d4 d1, WIN",
        "8, 8, 4, a3, WIN",
        "7, 8, 5, a1, DRAW"
    })
    void normalEffortReadsTheBookOfEachBoard(int width, int height, int line, String moves, Value value) {
        NormalForm form = NormalForm.of(Boards.after(new TicTacToeRules(width, height, line), moves));
        Analysis analysis = Analysis.of(form, SearchOptions.NORMAL);

        assertThat(analysis.value()).isEqualTo(value);
        assertThat(analysis.prover().work()).isZero();
    }

    /** This fails when a change to the search needs the books to be made again. */
    @Test
    void theMakerWritesTheQuickestBookAgain() {
        TicTacToeRules rules = new TicTacToeRules(8, 5, 4);

        assertThat(BookMaker.make(rules)).isEqualTo(OpeningBook.read(rules));
    }
}
