package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.yomi.game.Effort;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TicTacToeSolverTest {
    private static final String EVERY_SHAPE = "games.yomi.tictactoe.solver.Boards#everyShape";

    @ParameterizedTest
    @CsvSource({
        "3, 3, 3, DRAW",
        "4, 3, 3, WIN",
        "4, 4, 3, WIN",
        "4, 4, 4, DRAW",
        "5, 5, 4, DRAW",
        "6, 5, 4, WIN",
        "6, 6, 4, WIN",
        "6, 6, 5, DRAW",
        "7, 4, 4, DRAW",
        "7, 7, 5, DRAW"
    })
    void normalEffortFindsTheKnownValueEitherWayRound(int width, int height, int line, Value value) {
        for (TicTacToeRules rules :
                List.of(new TicTacToeRules(width, height, line), new TicTacToeRules(height, width, line))) {
            assertThat(advise(TicTacToeBoard.empty(rules), SearchOptions.NORMAL).value())
                    .isEqualTo(value);
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 4, 1", "4, 8, 3"})
    void provesALongDrawAndReportsProgress(int width, int height, int threads) {
        Queue<Long> totals = new ConcurrentLinkedQueue<>();
        SearchOptions options = new SearchOptions(Effort.PROVE, threads, (done, total) -> totals.add(total));

        assertThat(advise(TicTacToeBoard.empty(new TicTacToeRules(width, height, 4)), options)
                        .value())
                .isEqualTo(Value.DRAW);
        assertThat(totals).containsOnly(Progress.UNKNOWN_TOTAL);
    }

    @ParameterizedTest
    @MethodSource(EVERY_SHAPE)
    void latePositionsAgreeWithMinimax(TicTacToeRules rules) {
        Random random = new Random(1);
        for (int empty = 1; empty <= 8; empty++) {
            TicTacToeBoard board = Boards.random(rules, empty, random);
            if (board.emptyCells().size() <= 9) {
                new Minimax().assertAgreesWith(new TicTacToeSolver(rules), board);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(EVERY_SHAPE)
    void sixteenEmptyCellsAreAlwaysSolved(TicTacToeRules rules) {
        TicTacToeBoard board = Boards.random(rules, 16, new Random(2));

        assertThat(advise(board, SearchOptions.NORMAL).exact()).isTrue();
        assertThat(new TicTacToeSolver(rules).cellValues(board)).doesNotContainValue(Value.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"5, 5, 4", "6, 5, 4", "6, 6, 4", "6, 6, 5"})
    void solvesPositionsAtEveryStageOfAGame(int width, int height, int line) {
        TicTacToeRules rules = new TicTacToeRules(width, height, line);
        Random random = new Random(3);
        for (int empty = 1; empty < rules.cellCount(); empty++) {
            assertThat(advise(Boards.random(rules, empty, random), SearchOptions.NORMAL)
                            .exact())
                    .isTrue();
        }
    }

    @Test
    void saysUnknownWhereNothingIsProvedAndStillPlaysInTheCentre() {
        TicTacToeBoard board = TicTacToeBoard.empty(new TicTacToeRules(8, 8, 5));
        Advice advice = advise(board, SearchOptions.NORMAL);

        assertThat(advice).isEqualTo(new Advice(Value.UNKNOWN, Boards.cell("d4"), Motive.STRONGEST_FOUND));
        assertThat(advice.exact()).isFalse();
        assertThat(new TicTacToeSolver(board.rules()).cellValues(board).values())
                .containsOnly(Value.UNKNOWN);
    }

    @Test
    void answersDependOnNeitherThreadsNorEarlierQuestions() {
        TicTacToeRules rules = new TicTacToeRules(6, 6, 4);
        TicTacToeSolver shared = new TicTacToeSolver(rules);
        Random random = new Random(4);
        List<TicTacToeBoard> boards =
                Stream.generate(() -> Boards.random(rules, 30, random)).limit(8).toList();

        assertThat(boards.parallelStream()
                        .map(board -> shared.advise(board, new SearchOptions(Effort.NORMAL, 4, Progress.NONE))))
                .containsExactlyElementsOf(boards.stream()
                        .map(board -> advise(board, new SearchOptions(Effort.NORMAL, 1, Progress.NONE)))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "NORMAL, '', DRAW, a1, HOLDS_DRAW",
        "NORMAL, a1 b1 b2 c3, WIN, a2, FORKS",
        "NORMAL, a1 b1, WIN, a2, KEEPS_WIN",
        "NORMAL, b2 b1 a1, LOSS, c3, BLOCKS",
        "NORMAL, a1 b2 a2, DRAW, a3, BLOCKS",
        "NORMAL, a1 b1 b2 c3 a2 c2, WIN, a3, WINS",
        "QUICK, '', UNKNOWN, b2, STRONGEST_FOUND",
        "QUICK, a1 b2 a2, UNKNOWN, a3, BLOCKS",
        "QUICK, a1 b1 a2 b2, WIN, a3, WINS",
        "QUICK, a1 b1 b2 c3 a2, LOSS, c2, BLOCKS",
        "QUICK, a1 b2 a2 a3 c1 b1 b3 c2, DRAW, c3, HOLDS_DRAW"
    })
    void explainsItsMove(Effort effort, String moves, Value value, String move, Motive motive) {
        assertThat(advise(Boards.after(TicTacToeRules.STANDARD, moves), SearchOptions.of(effort)))
                .isEqualTo(new Advice(value, Boards.cell(move), motive));
    }

    @Test
    void aLostPositionWithNothingToBlockIsDelayed() {
        Advice advice = advise(Boards.after(new TicTacToeRules(6, 6, 4), "c3"), SearchOptions.NORMAL);

        assertThat(advice.value()).isEqualTo(Value.LOSS);
        assertThat(advice.motive()).isEqualTo(Motive.DELAYS_LOSS);
    }

    @Test
    void refusesAFinishedGame() {
        TicTacToeBoard won = Boards.after(TicTacToeRules.STANDARD, "a1 b1 a2 b2 a3");

        assertThatIllegalArgumentException().isThrownBy(() -> advise(won, SearchOptions.NORMAL));
    }

    private static Advice advise(TicTacToeBoard board, SearchOptions options) {
        return new TicTacToeSolver(board.rules()).advise(board, options);
    }
}
