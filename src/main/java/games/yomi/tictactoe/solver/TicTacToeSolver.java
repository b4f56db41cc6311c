package games.yomi.tictactoe.solver;

import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives advice and reviews on undecided boards of one set of rules.
 *
 * <p>Each call searches afresh, so calls may overlap and no answer depends on an earlier one.
 */
public final class TicTacToeSolver {
    private final TicTacToeRules rules;
    private final Reviewer reviewer = new Reviewer();

    public TicTacToeSolver(TicTacToeRules rules) {
        this.rules = rules;
    }

    public Advice advise(TicTacToeBoard board, SearchOptions options) {
        Position position = Position.of(board);
        NormalForm form = NormalForm.of(board);
        Analysis analysis = Analysis.of(form, options);
        long move = Long.lowestOneBit(form.toReal(analysis.bestMoves()));
        Value value = analysis.value();
        return new Advice(value, firstOf(move), Motive.of(position, move, value));
    }

    /** What playing each empty cell is worth to the mover, in reading order. */
    public Map<Cell, Value> cellValues(TicTacToeBoard board) {
        NormalForm form = NormalForm.of(board);
        long moves = form.fromReal(Position.of(board).empty());
        Analysis analysis = Analysis.of(form, SearchOptions.NORMAL);
        analysis.evaluate(moves);
        Map<Cell, Value> values = new LinkedHashMap<>();
        for (Cell cell : board.emptyCells()) {
            values.put(cell, analysis.valueOf(form.fromReal(moveAt(cell))));
        }
        return Collections.unmodifiableMap(values);
    }

    /** The advice to play a move whose value is known already. */
    public Advice adviceFor(TicTacToeBoard board, Cell move, Value value) {
        return new Advice(value, move, Motive.of(Position.of(board), moveAt(move), value));
    }

    public MoveReview review(TicTacToeBoard board, Cell played) {
        return reviewer.review(board, played);
    }

    /** The attacker's quickest win against the longest defence, whichever is to move; empty if it takes more moves. */
    public List<Cell> forcedWin(TicTacToeBoard board, Mark attacker, int mostMoves) {
        Position position = Position.of(board);
        boolean attackerMoves = board.turn() == attacker;
        ForcedWins wins = new ForcedWins(new Prover());
        return wins.distance(position, attackerMoves, mostMoves, Prover.UNLIMITED)
                        .proved()
                ? wins.playOut(position, attackerMoves, Prover.UNLIMITED).stream()
                        .map(this::firstOf)
                        .toList()
                : List.of();
    }

    /** The moves among which level {@code best} chooses. */
    static long bestMoves(TicTacToeBoard board) {
        NormalForm form = NormalForm.of(board);
        return form.toReal(Analysis.of(form, SearchOptions.NORMAL).bestMoves());
    }

    private long moveAt(Cell cell) {
        return 1L << rules.indexOf(cell);
    }

    private Cell firstOf(long moves) {
        return rules.cellAt(Bitboards.first(moves));
    }
}
