package games.yomi.tictactoe;

import static games.yomi.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicTacToeBoardTest {
    private static final TicTacToeBoard EMPTY = TicTacToeBoard.empty(TicTacToeRules.STANDARD);

    @ParameterizedTest
    @CsvSource({"o.x/ox./xo.,X", "o.x/.xo/.ox,Undecided", "oxo/ox./xox,Undecided", "oxo/xox/oxo,O", "oxo/oxx/xoo,Draw"})
    void judges(String text, String expected) {
        assertThat(nameOf(BoardNotation.fill(EMPTY, BoardNotation.rows(text, Optional.empty()))
                        .judge()))
                .isEqualTo(expected);
    }

    @Test
    void oneMoveCanMakeTwoLines() {
        Outcome.Won won = (Outcome.Won) BoardNotation.fill(EMPTY, BoardNotation.rows("oxo/xox/oxo", Optional.empty()))
                .judge();
        assertThat(won.cells()).hasToString("[a1, c1, b2, a3, c3]");
    }

    @Test
    void aLongerLineAlsoWins() {
        TicTacToeBoard board = BoardNotation.fill(
                TicTacToeBoard.empty(new TicTacToeRules(5, 3, 3)),
                BoardNotation.rows("ooooo/xx.../xx...", Optional.empty()));
        assertThat(((Outcome.Won) board.judge()).cells()).hasSize(5);
    }

    @Test
    void refusesIllegalMoves() {
        assertRefused(
                TicTacToeReason.OCCUPIED, () -> EMPTY.place(new Cell(1, 1)).place(new Cell(1, 1)));
        assertRefused(TicTacToeReason.OFF_BOARD, () -> EMPTY.place(new Cell(3, 0)));
        assertRefused(
                TicTacToeReason.BOARD_FINISHED,
                () -> BoardNotation.fill(EMPTY, BoardNotation.rows("ooo/xx./...", Optional.empty()))
                        .place(new Cell(2, 2)));
        assertRefused(
                TicTacToeReason.BOTH_HAVE_LINES,
                () -> BoardNotation.fill(EMPTY, BoardNotation.rows("ooo/xxx/...", Optional.empty())));
    }

    @Test
    void theWholeTreeHasItsKnownCounts() {
        Set<TicTacToeBoard> positions = new HashSet<>();
        Map<String, Integer> games = new HashMap<>();
        walk(EMPTY, positions, games);
        assertThat(positions).hasSize(5478);
        assertThat(games).isEqualTo(Map.of("O", 131_184, "X", 77_904, "Draw", 46_080));
        assertThat(games.values().stream().mapToInt(count -> count).sum()).isEqualTo(255_168);
        Map<String, Long> finalBoards = positions.stream()
                .map(TicTacToeBoard::judge)
                .filter(Outcome::isDecided)
                .collect(Collectors.groupingBy(TicTacToeBoardTest::nameOf, Collectors.counting()));
        assertThat(finalBoards).isEqualTo(Map.of("O", 626L, "X", 316L, "Draw", 16L));
    }

    @Test
    void everySizeAndLineAgreesWithCountingRuns() {
        Random random = new Random(5);
        for (int size = 0; size < 36; size++) {
            int width = 3 + size % 6;
            int height = 3 + size / 6;
            for (int line = 3; line <= Math.max(width, height); line++) {
                for (int game = 0; game < 10; game++) {
                    playRandomly(TicTacToeBoard.empty(new TicTacToeRules(width, height, line)), random);
                }
            }
        }
    }

    private static void playRandomly(TicTacToeBoard empty, Random random) {
        TicTacToeBoard board = empty;
        while (!board.judge().isDecided()) {
            Cell cell = board.emptyCells().get(random.nextInt(board.emptyCells().size()));
            board = board.place(cell);
            int longest = 0;
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
                longest = Math.max(
                        longest, run(board, cell, step[0], step[1]) + run(board, cell, -step[0], -step[1]) - 1);
            }
            assertThat(board.judge() instanceof Outcome.Won)
                    .isEqualTo(longest >= board.rules().line());
        }
    }

    private static int run(TicTacToeBoard board, Cell from, int dx, int dy) {
        if (!board.rules().contains(from.x() + dx, from.y() + dy)) {
            return 1;
        }
        Cell next = new Cell(from.x() + dx, from.y() + dy);
        return board.markAt(next).equals(board.markAt(from)) ? 1 + run(board, next, dx, dy) : 1;
    }

    private static void walk(TicTacToeBoard board, Set<TicTacToeBoard> positions, Map<String, Integer> games) {
        positions.add(board);
        if (board.judge().isDecided()) {
            games.merge(nameOf(board.judge()), 1, Integer::sum);
        } else {
            board.emptyCells().forEach(cell -> walk(board.place(cell), positions, games));
        }
    }

    private static String nameOf(Outcome outcome) {
        return outcome instanceof Outcome.Won won
                ? won.winner().name()
                : outcome.getClass().getSimpleName();
    }
}
