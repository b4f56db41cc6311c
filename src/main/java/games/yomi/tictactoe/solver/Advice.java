package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.Cell;

/** The value of a position for the side to move, the move that level {@code best} plays, and why. */
public record Advice(Value value, Cell move, Motive motive) {
    /** Whether the value is proved, and the move proved to keep it. */
    public boolean exact() {
        return value != Value.UNKNOWN;
    }
}
