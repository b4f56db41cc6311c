package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import games.yomi.game.Seed;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleMakerTest {
    @ParameterizedTest
    @CsvSource({
        "3, 3, 3, 2",
        "3, 3, 3, 3",
        "4, 3, 3, 4",
        "4, 4, 4, 2",
        "4, 4, 4, 3",
        "4, 4, 4, 4",
        "5, 5, 4, 3",
        "8, 8, 5, 2"
    })
    void theStatedNumberIsExactAndJustTheMovesThatWinInTimeAreAccepted(int width, int height, int line, int winIn) {
        TicTacToeRules rules = new TicTacToeRules(width, height, line);
        TicTacToeSolver solver = new TicTacToeSolver(rules);
        for (int seed = 0; seed < 3; seed++) {
            PuzzleMaker.WonPosition found = PuzzleMaker.make(rules, winIn, new Seed("seed " + seed).random("puzzle"));
            TicTacToeBoard board = boardOf(rules, found);

            assertThat(found.winIn()).isEqualTo(winIn);
            assertThat(Minimax.winsWithin(board, winIn)).isTrue();
            assertThat(Minimax.winsWithin(board, winIn - 1)).isFalse();
            assertThat(solver.forcedWin(board, board.turn(), winIn)).hasSize(2 * winIn - 1);
            for (Cell cell : board.emptyCells()) {
                assertThat(solver.forcedWin(board.place(cell), board.turn(), winIn - 1)
                                .isEmpty())
                        .isNotEqualTo(Minimax.winsWithin(board, cell, winIn));
            }
        }
    }

    @Test
    void everyBoardHasAPuzzleOfSomeLength() {
        for (TicTacToeRules rules : Boards.everyShape()) {
            PuzzleMaker.WonPosition found = PuzzleMaker.make(rules, 2, new Random(1));
            TicTacToeBoard board = boardOf(rules, found);

            assertThat(new TicTacToeSolver(rules).forcedWin(board, board.turn(), 2))
                    .as(rules.toString())
                    .hasSize(2 * found.winIn() - 1);
        }
    }

    @Test
    void seedsGiveDifferentPuzzles() {
        TicTacToeRules rules = TicTacToeRules.withUsualLine(5, 5);
        assertThat(IntStream.range(0, 50)
                        .mapToObj(seed -> PuzzleMaker.make(rules, 3, new Seed("seed " + seed).random("puzzle")))
                        .map(found -> boardOf(rules, found))
                        .distinct())
                .hasSizeGreaterThan(45);
    }

    private static TicTacToeBoard boardOf(TicTacToeRules rules, PuzzleMaker.WonPosition found) {
        return Boards.after(rules, Lists.joined(found.moves(), " "));
    }
}
