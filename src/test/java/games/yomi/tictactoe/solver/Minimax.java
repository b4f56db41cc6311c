package games.yomi.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The reference: every move is tried on the real board class, and nothing is pruned. */
final class Minimax {
    private static final int WIN_NOW = 100;

    private final Map<TicTacToeBoard, Integer> scores = new HashMap<>();

    /** Checks the value, the value of each cell, and that each best move wins soonest or loses latest. */
    void assertAgreesWith(TicTacToeSolver solver, TicTacToeBoard board) {
        Advice advice = solver.advise(board, SearchOptions.NORMAL);
        assertThat(advice.value()).isEqualTo(valueOf(score(board)));
        assertThat(board.rules().cellsOf(solver.bestMoves(board)))
                .contains(advice.move())
                .allMatch(move -> score(board, move) == score(board));
        assertThat(solver.cellValues(board))
                .containsOnlyKeys(board.emptyCells())
                .allSatisfy((cell, value) -> assertThat(value).isEqualTo(valueOf(score(board, cell))));
    }

    static Value valueOf(int score) {
        if (score == 0) {
            return Value.DRAW;
        }
        return score > 0 ? Value.WIN : Value.LOSS;
    }

    /** Positive for the mover's win and zero for a draw. Quicker wins and slower losses score more. */
    int score(TicTacToeBoard board) {
        Integer known = scores.get(board);
        if (known != null) {
            return known;
        }
        int best = -WIN_NOW;
        for (Cell cell : board.emptyCells()) {
            best = Math.max(best, score(board, cell));
        }
        scores.put(board, best);
        return best;
    }

    int score(TicTacToeBoard board, Cell move) {
        TicTacToeBoard next = board.place(move);
        Outcome outcome = next.judge();
        if (outcome.isDecided()) {
            return outcome instanceof Outcome.Won ? WIN_NOW : 0;
        }
        int reply = score(next);
        return Integer.signum(reply) - reply;
    }

    /** Checks that the line is the mover's quickest win against the longest defence, up to the winning move. */
    void assertIsBestPlay(TicTacToeBoard start, List<Cell> line) {
        TicTacToeBoard board = start;
        for (Cell cell : line) {
            assertThat(score(board, cell)).isEqualTo(score(board));
            board = board.place(cell);
        }
        assertThat(board.judge() instanceof Outcome.Won won ? won.winner() : null)
                .isEqualTo(start.turn());
    }

    /** Whether the mover can force a line within so many moves. The limit lets this serve on large boards. */
    static boolean winsWithin(TicTacToeBoard board, int moves) {
        return moves > 0 && board.emptyCells().stream().anyMatch(cell -> winsWithin(board, cell, moves));
    }

    static boolean winsWithin(TicTacToeBoard board, Cell move, int moves) {
        TicTacToeBoard next = board.place(move);
        if (moves == 1 || next.judge().isDecided()) {
            return next.judge() instanceof Outcome.Won;
        }
        return next.emptyCells().stream()
                .map(next::place)
                .allMatch(reply -> !reply.judge().isDecided() && winsWithin(reply, moves - 1));
    }
}
