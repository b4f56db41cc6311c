package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NormalFormTest {
    @ParameterizedTest
    @CsvSource({
        "5, 3, b1 a2 c3",
        "5, 3, d1 e2 c3",
        "5, 3, b3 a2 c1",
        "5, 3, d3 e2 c1",
        "3, 5, a2 b1 c3",
        "3, 5, a4 b5 c3",
        "3, 5, c2 b1 a3",
        "3, 5, c4 b5 a3"
    })
    void allEightImagesHaveOneForm(int width, int height, String moves) {
        NormalForm form = NormalForm.of(Boards.after(new TicTacToeRules(width, height, 3), moves));

        assertThat(form.rules()).isEqualTo(new TicTacToeRules(5, 3, 3));
        assertThat(OpeningBook.key(form)).isEqualTo("c1 b3/a2 > ");
    }

    @ParameterizedTest
    @MethodSource("games.yomi.tictactoe.solver.Boards#everyShape")
    void marksAndLinesMapBackToTheRealBoard(TicTacToeRules rules) {
        TicTacToeBoard board = Boards.random(rules, rules.cellCount() / 2, new Random(1));
        NormalForm form = NormalForm.of(board);

        assertThat(form.toReal(form.cellSet(Mark.O))).isEqualTo(board.cellSet(Mark.O));
        assertThat(Arrays.stream(form.rules().lines()).map(form::toReal).toArray())
                .containsExactlyInAnyOrder(rules.lines());
    }
}
