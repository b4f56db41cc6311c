package games.yomi.tictactoe;

/** A place on a board, counted from zero at the top left; {@code x} is the column. */
public record Cell(int x, int y) {
    public Cell {
        if (Math.min(x, y) < 0 || Math.max(x, y) >= TicTacToeRules.MAX_SIDE) {
            throw new IllegalArgumentException("No board has column " + x + " and row " + y);
        }
    }

    /** The name that players type, such as {@code b2}. */
    @Override
    public String toString() {
        return (char) ('a' + x) + String.valueOf(y + 1);
    }
}
