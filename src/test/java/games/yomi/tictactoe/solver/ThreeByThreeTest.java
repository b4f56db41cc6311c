package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreeByThreeTest {
    private static final TicTacToeRules RULES = TicTacToeRules.STANDARD;
    // Every product of the random player's numbers of choices divides this.
    private static final long CERTAIN = 384 * 945;

    private final TicTacToeSolver solver = new TicTacToeSolver(RULES);

    @ParameterizedTest
    @CsvSource({"O, 191, 192", "X, 866, 945"})
    void bestNeverLosesAndWinsAsOftenAsIsPossible(Mark best, long wins, long games) {
        assertThat(chanceOfWinning(TicTacToeBoard.empty(RULES), best) * games).isEqualTo(wins * CERTAIN);
    }

    @Test
    void everyPositionAgreesWithMinimax() {
        Set<TicTacToeBoard> boards = new HashSet<>();
        collectUndecided(TicTacToeBoard.empty(RULES), boards);
        Minimax minimax = new Minimax();

        assertThat(boards).hasSize(5478 - 958);
        boards.forEach(board -> minimax.assertAgreesWith(solver, board));
    }

    @Test
    void answersOppositeCornersWithAnEdge() {
        Advice advice = solver.advise(Boards.after(RULES, "a1 b2 c3"), SearchOptions.NORMAL);

        assertThat(advice.move().toString()).isIn("b1", "a2", "c2", "b3");
        assertThat(advice.value()).isEqualTo(Value.DRAW);
        assertThat(advice.motive()).isEqualTo(Motive.PREVENTS_FORK);
    }

    /** Walks every reply, and every move that the seed could pick, which must all be equally good. */
    private long chanceOfWinning(TicTacToeBoard board, Mark best) {
        Outcome outcome = board.judge();
        if (outcome instanceof Outcome.Won won) {
            assertThat(won.winner()).isEqualTo(best);
            return CERTAIN;
        }
        if (outcome.isDecided()) {
            return 0;
        }
        List<Cell> moves = board.turn() == best ? RULES.cellsOf(solver.bestMoves(board)) : board.emptyCells();
        List<Long> chances = moves.stream()
                .map(move -> chanceOfWinning(board.place(move), best))
                .toList();
        if (board.turn() == best) {
            assertThat(chances).containsOnly(chances.get(0));
        }
        return chances.stream().mapToLong(Long::longValue).sum() / moves.size();
    }

    private static void collectUndecided(TicTacToeBoard board, Set<TicTacToeBoard> boards) {
        if (!board.judge().isDecided() && boards.add(board)) {
            board.emptyCells().forEach(cell -> collectUndecided(board.place(cell), boards));
        }
    }
}
