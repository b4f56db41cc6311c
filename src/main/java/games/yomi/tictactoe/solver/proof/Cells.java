package games.yomi.tictactoe.solver.proof;

/** Names for the bit tricks on sets of cells. */
public final class Cells {
    static final long ALL = -1L;

    private Cells() {}

    /** The index of the first cell in reading order. */
    public static int first(long cells) {
        return Long.numberOfTrailingZeros(cells);
    }

    static boolean several(long cells) {
        return (cells & (cells - 1)) != 0;
    }
}
