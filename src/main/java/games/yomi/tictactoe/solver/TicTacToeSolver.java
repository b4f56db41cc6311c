package games.yomi.tictactoe.solver;

import games.yomi.game.Grade;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.proof.Cells;
import games.yomi.tictactoe.solver.proof.Symmetries;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Answers questions about undecided boards of one set of rules.
 *
 * <p>Each call searches afresh, so calls may overlap and no answer depends on an earlier one.
 */
public final class TicTacToeSolver {
    private final TicTacToeRules rules;
    private final long[] lines;

    public TicTacToeSolver(TicTacToeRules rules) {
        this.rules = rules;
        this.lines = rules.lines();
    }

    public Advice advise(TicTacToeBoard board, SearchOptions options) {
        Position position = positionOf(board);
        Analysis analysis = analyse(position, options);
        long move = Long.lowestOneBit(analysis.bestMoves());
        Value value = analysis.value();
        return new Advice(value, firstOf(move), Motive.of(position, move, value));
    }

    /** What playing each empty cell is worth to the mover, in reading order. */
    public Map<Cell, Value> cellValues(TicTacToeBoard board) {
        Position position = positionOf(board);
        Analysis analysis = analyse(position, SearchOptions.NORMAL);
        analysis.evaluate(position.empty());
        Map<Cell, Value> values = new LinkedHashMap<>();
        for (Cell cell : board.emptyCells()) {
            values.put(cell, analysis.valueOf(moveAt(cell)));
        }
        return Collections.unmodifiableMap(values);
    }

    public MoveReview review(TicTacToeBoard board, Cell played) {
        Position position = positionOf(board);
        long move = moveAt(played);
        Analysis analysis = analyse(position, SearchOptions.NORMAL);
        Cell advised = firstOf(analysis.bestMoves());
        analysis.evaluate(move);
        Value before = analysis.value();
        Value after = analysis.valueOf(move);
        Grade grade = grade(before, after, (move & position.urgentMoves()) == 0);
        return new MoveReview(board.turn(), played, before, after, grade == Grade.BEST ? played : advised, grade);
    }

    long bestMoves(Position position) {
        return analyse(position, SearchOptions.NORMAL).bestMoves();
    }

    Position positionOf(TicTacToeBoard board) {
        if (board.judge().isDecided()) {
            throw new IllegalArgumentException("The game is over");
        }
        return Position.of(board, lines);
    }

    private Analysis analyse(Position position, SearchOptions options) {
        return Analysis.of(position, Symmetries.of(rules), options);
    }

    private long moveAt(Cell cell) {
        return 1L << rules.indexOf(cell);
    }

    private Cell firstOf(long moves) {
        return rules.cellAt(Cells.first(moves));
    }

    private static Grade grade(Value before, Value after, boolean missedWinOrBlock) {
        if (before == Value.UNKNOWN || after == Value.UNKNOWN) {
            return Grade.UNKNOWN;
        }
        if (before != after) {
            return after == Value.LOSS ? Grade.BLUNDER : Grade.MISTAKE;
        }
        return missedWinOrBlock ? Grade.INACCURACY : Grade.BEST;
    }
}
