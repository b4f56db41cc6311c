package games.yomi.tictactoe;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable arrangement of marks in which at most one side has a line, and the side to move. */
public final class TicTacToeBoard {
    private final TicTacToeRules rules;
    // Shared by all the boards of a game and never changed.
    private final long[] lines;
    // No board has more than 64 cells, so a set of cells is one long.
    private final long noughts;
    private final long crosses;
    private final Mark turn;

    private TicTacToeBoard(TicTacToeRules rules, long[] lines, long noughts, long crosses, Mark turn) {
        this.rules = rules;
        this.lines = lines;
        this.noughts = noughts;
        this.crosses = crosses;
        this.turn = turn;
    }

    public static TicTacToeBoard empty(TicTacToeRules rules) {
        return new TicTacToeBoard(rules, rules.lines(), 0, 0, Mark.O);
    }

    /** A board of the same rules with any two disjoint sets of cells marked, whether or not play can reach it. */
    TicTacToeBoard arranged(long noughtCells, long crossCells) {
        if (cellsInLines(noughtCells) != 0 && cellsInLines(crossCells) != 0) {
            throw TicTacToeReason.BOTH_HAVE_LINES.refuse();
        }
        return new TicTacToeBoard(rules, lines, noughtCells, crossCells, turnByCount(noughtCells, crossCells));
    }

    public TicTacToeRules rules() {
        return rules;
    }

    public Mark turn() {
        return turn;
    }

    public TicTacToeBoard withTurn(Mark mover) {
        return new TicTacToeBoard(rules, lines, noughts, crosses, mover);
    }

    /** Whether the side to move is the one that the marks alone suggest. */
    public boolean hasUsualTurn() {
        return turn == turnByCount(noughts, crosses);
    }

    /** Refuses a board on which the game is over, saying how it ended. */
    public void requireUndecided() {
        Outcome outcome = judge();
        if (outcome.isDecided()) {
            throw TicTacToeReason.BOARD_FINISHED.refuse(
                    outcome instanceof Outcome.Won won ? won.winner().side().number() : 0);
        }
    }

    /** The board after the side to move marks this cell, or a refusal. */
    public TicTacToeBoard place(Cell cell) {
        requireUndecided();
        if (!rules.contains(cell.x(), cell.y())) {
            throw TicTacToeReason.OFF_BOARD.refuse(cell, rules.lastCell());
        }
        if (markAt(cell).isPresent()) {
            throw TicTacToeReason.OCCUPIED.refuse(cell);
        }
        return turn == Mark.O
                ? new TicTacToeBoard(rules, lines, noughts | bit(cell), crosses, Mark.X)
                : new TicTacToeBoard(rules, lines, noughts, crosses | bit(cell), Mark.O);
    }

    public Outcome judge() {
        for (Mark mark : Mark.values()) {
            long winning = cellsInLines(cellSet(mark));
            if (winning != 0) {
                return new Outcome.Won(mark, rules.cellsOf(winning));
            }
        }
        return emptySet() == 0 ? new Outcome.Draw() : new Outcome.Undecided();
    }

    public Optional<Mark> markAt(Cell cell) {
        for (Mark mark : Mark.values()) {
            if ((cellSet(mark) & bit(cell)) != 0) {
                return Optional.of(mark);
            }
        }
        return Optional.empty();
    }

    public List<Cell> emptyCells() {
        return rules.cellsOf(emptySet());
    }

    /** The empty cells where this mark would complete a line. */
    public List<Cell> winningCells(Mark mark) {
        long winning = 0;
        for (long line : lines) {
            long missing = line & ~cellSet(mark);
            if (Long.bitCount(missing) == 1) {
                winning |= missing;
            }
        }
        return rules.cellsOf(winning & emptySet());
    }

    /** The cells that hold this mark, with one bit for each {@link TicTacToeRules#indexOf index}. */
    public long cellSet(Mark mark) {
        return mark == Mark.O ? noughts : crosses;
    }

    public long emptySet() {
        return (-1L >>> (Long.SIZE - rules.cellCount())) & ~(noughts | crosses);
    }

    private static Mark turnByCount(long noughts, long crosses) {
        return Long.bitCount(noughts) > Long.bitCount(crosses) ? Mark.X : Mark.O;
    }

    private long cellsInLines(long marked) {
        long cells = 0;
        for (long line : lines) {
            if ((marked & line) == line) {
                cells |= line;
            }
        }
        return cells;
    }

    private long bit(Cell cell) {
        return 1L << rules.indexOf(cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TicTacToeBoard board
                && noughts == board.noughts
                && crosses == board.crosses
                && turn == board.turn
                && rules.equals(board.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, noughts, crosses, turn);
    }
}
