package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Level;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OpponentTest {
    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelTakesAWinBeforeABlockOrASlowerWin(Level level) {
        assertThat(movesSeen(level, "a1 b1 a2 b2")).containsExactly("a3");
        assertThat(movesSeen(level, "a1 b1 b2 c1")).containsExactly("c3");
    }

    @Test
    void easyOtherwisePlaysAnywhere() {
        assertThat(movesSeen(Level.EASY, "a1 b2 a2")).containsExactlyInAnyOrder("b1", "c1", "c2", "a3", "b3", "c3");
    }

    @Test
    void normalBlocks() {
        assertThat(movesSeen(Level.NORMAL, "a1 b2 a2")).containsExactly("a3");
    }

    @Test
    void normalPrefersTheCentreAndCorners() {
        assertThat(movesSeen(Level.NORMAL, "")).containsExactlyInAnyOrder("b2", "a1", "c1", "a3", "c3");
    }

    @Test
    void normalCanBeForked() {
        assertThat(movesSeen(Level.NORMAL, "a1 b2 c3")).containsAnyOf("c1", "a3");
    }

    @Test
    void hardSeesAForkComing() {
        assertThat(movesSeen(Level.HARD, "a1 b2 c3")).containsExactlyInAnyOrder("b1", "a2", "c2", "b3");
    }

    @Test
    void hardAnswersAnOpenThree() {
        assertThat(movesSeen(Level.HARD, new TicTacToeRules(8, 8, 5), "c1 d5 d1 e4 e1"))
                .isNotEmpty()
                .isSubsetOf("b1", "f1");
    }

    @Test
    void hardFindsAWinInThreeMoves() {
        assertThat(movesSeen(Level.HARD, "a1 b1")).containsExactlyInAnyOrder("a2", "a3", "b2");
    }

    @Test
    void hardMissesALossInThreeMoves() {
        assertThat(movesSeen(Level.HARD, "b1")).containsAnyOf("a3", "c3");
    }

    @Test
    void hardStillBlocksWhenEveryMoveLoses() {
        assertThat(movesSeen(Level.HARD, "b2 b1 a1")).containsExactly("c3");
    }

    @Test
    void bestVariesAmongTrueTies() {
        assertThat(movesSeen(Level.BEST, "")).containsExactlyInAnyOrder("a1", "c1", "a3", "c3");
    }

    @ParameterizedTest
    @CsvSource({"4, 3, 3, BEST", "6, 5, 4, BEST", "6, 6, 4, BEST", "5, 6, 4, NORMAL", "8, 8, 4, NORMAL", "8, 5, 4, EASY"
    })
    void bestConvertsAWonOpening(int width, int height, int line, Level defender) {
        TicTacToeRules rules = new TicTacToeRules(width, height, line);
        Random random = new Random(1);
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        while (!board.judge().isDecided()) {
            board = board.place(new Opponent(board.turn() == Mark.O ? Level.BEST : defender).move(board, random));
        }

        assertThat(board.judge())
                .isInstanceOfSatisfying(
                        Outcome.Won.class, won -> assertThat(won.winner()).isEqualTo(Mark.O));
    }

    private static Stream<String> movesSeen(Level level, String moves) {
        return movesSeen(level, TicTacToeRules.STANDARD, moves);
    }

    private static Stream<String> movesSeen(Level level, TicTacToeRules rules, String moves) {
        Opponent opponent = new Opponent(level);
        TicTacToeBoard board = Boards.after(rules, moves);
        Random random = new Random(1);
        return Stream.generate(() -> opponent.move(board, random).toString())
                .limit(100)
                .distinct();
    }
}
