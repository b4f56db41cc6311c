package games.yomi.tictactoe.solver;

/** Operations on a bitboard: a set of cells held as one bit for each. */
final class Bitboards {
    static final long ALL = -1L;

    private Bitboards() {}

    /** The index of the first cell in reading order. */
    static int first(long cells) {
        return Long.numberOfTrailingZeros(cells);
    }

    static boolean several(long cells) {
        return (cells & (cells - 1)) != 0;
    }

    /** One if there are at most so many cells, else zero. Unlike a comparison, it costs no mispredicted branch. */
    static int oneIfAtMost(int size, long cells) {
        return (Long.bitCount(cells) - size - 1) >>> 31;
    }

    /** A hash in which every bit depends on every cell. */
    static long scramble(long cells) {
        long bits = (cells ^ (cells >>> 31)) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 32)) * 0xd6e8feb86659fd93L;
        return bits ^ (bits >>> 32);
    }
}
