package games.yomi.tictactoe.solver;

import games.yomi.game.Grade;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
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
        Analysis analysis = Analysis.of(rules, position, options);
        long move = Long.lowestOneBit(analysis.bestMoves());
        Value value = analysis.value();
        return new Advice(value, position.firstOf(move), Motive.of(position, move, value));
    }

    /** What playing each empty cell is worth to the mover, in reading order. */
    public Map<Cell, Value> cellValues(TicTacToeBoard board) {
        Position position = positionOf(board);
        Analysis analysis = Analysis.of(rules, position, SearchOptions.NORMAL);
        analysis.evaluate(position.empty());
        Map<Cell, Value> values = new LinkedHashMap<>();
        for (Cell cell : board.emptyCells()) {
            values.put(cell, analysis.valueOf(position.moveAt(cell)));
        }
        return Collections.unmodifiableMap(values);
    }

    public MoveReview review(TicTacToeBoard board, Cell played) {
        Position position = positionOf(board);
        long move = position.moveAt(played);
        Analysis analysis = Analysis.of(rules, position, SearchOptions.NORMAL);
        analysis.evaluate(move);
        Value before = analysis.value();
        Value after = analysis.valueOf(move);
        Grade grade = grade(before, after, (move & position.urgentMoves()) == 0);
        Cell best = grade == Grade.BEST ? played : position.firstOf(analysis.bestMoves());
        return new MoveReview(board.turn(), played, before, after, best, grade);
    }

    long bestMoves(Position position) {
        return Analysis.of(rules, position, SearchOptions.NORMAL).bestMoves();
    }

    Position positionOf(TicTacToeBoard board) {
        if (board.judge().isDecided()) {
            throw new IllegalArgumentException("The game is over");
        }
        return new Position(board, lines);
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
