package games.yomi.tictactoe.solver.proof;

/** The lines that one side can still complete, each as the set of cells that it lacks. */
public final class OpenLines {
    private static final int LONGEST_LINE = 8;

    private final long[] gaps;
    private int count;
    private long cells;
    private long winningCells;
    private long threatCells;
    private long forkCells;
    private long hash;

    OpenLines(int capacity) {
        gaps = new long[capacity];
    }

    public static OpenLines of(long[] lines, long own, long opposing) {
        OpenLines open = new OpenLines(lines.length);
        for (long line : lines) {
            if ((line & opposing) == 0) {
                open.addUnlessImplied(line & ~own);
            }
        }
        return open;
    }

    /** The cells that complete a line. */
    public long winningCells() {
        return winningCells;
    }

    /** The cells that leave two different winning cells. */
    public long forkCells() {
        return forkCells;
    }

    public boolean isCompletedBy(long marks) {
        for (int i = 0; i < count; i++) {
            if ((gaps[i] & ~marks) == 0) {
                return true;
            }
        }
        return false;
    }

    /** Credits each cell with the lines through it. Each mark on a line doubles its weight. */
    public void addWeights(int[] scores, int factor) {
        for (int i = 0; i < count; i++) {
            int weight = factor << (LONGEST_LINE - Long.bitCount(gaps[i]));
            for (long rest = gaps[i]; rest != 0; rest &= rest - 1) {
                scores[Cells.first(rest)] += weight;
            }
        }
    }

    int count() {
        return count;
    }

    long gap(int index) {
        return gaps[index];
    }

    /** The empty cells that lie on some line. */
    long cells() {
        return cells;
    }

    /** The cells that leave a winning cell. */
    long threatCells() {
        return threatCells;
    }

    long hash() {
        return hash;
    }

    void clear() {
        count = 0;
        cells = 0;
        winningCells = 0;
        threatCells = 0;
        forkCells = 0;
        hash = 0;
    }

    /** Becomes the lines of the source, which may be this, that miss the blocked cells and lack few enough. */
    void keep(OpenLines source, long blocked, int mostLacking) {
        int total = source.count;
        clear();
        for (int i = 0; i < total; i++) {
            long gap = source.gaps[i];
            if ((gap & blocked) == 0 && Long.bitCount(gap) <= mostLacking) {
                add(gap);
            }
        }
    }

    /** Becomes the lines of the source after its owner's move, keeping those that lack few enough. */
    void advance(OpenLines source, long move, int mostLacking) {
        clear();
        for (int i = 0; i < source.count; i++) {
            long gap = source.gaps[i];
            if ((gap & move) != 0 && Long.bitCount(gap) <= mostLacking + 1) {
                add(gap & ~move);
            }
        }
        int shortened = count;
        for (int i = 0; i < source.count; i++) {
            long gap = source.gaps[i];
            if ((gap & move) == 0 && Long.bitCount(gap) <= mostLacking && !isImplied(gap, shortened)) {
                add(gap);
            }
        }
    }

    private void addUnlessImplied(long gap) {
        if (isImplied(gap, count)) {
            return;
        }
        int total = count;
        clear();
        for (int i = 0; i < total; i++) {
            if ((gap & ~gaps[i]) != 0) {
                add(gaps[i]);
            }
        }
        add(gap);
    }

    /** Whether filling this gap would fill one of the first few on the way, so that its line adds nothing. */
    private boolean isImplied(long gap, int firstFew) {
        for (int i = 0; i < firstFew; i++) {
            if ((gaps[i] & ~gap) == 0) {
                return true;
            }
        }
        return false;
    }

    private void add(long gap) {
        gaps[count++] = gap;
        cells |= gap;
        hash += scramble(gap);
        int lacking = Long.bitCount(gap);
        if (lacking == 1) {
            winningCells |= gap;
        } else if (lacking == 2) {
            forkCells |= threatCells & gap;
            threatCells |= gap;
        }
    }

    private static long scramble(long gap) {
        long bits = (gap ^ (gap >>> 31)) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 32)) * 0xd6e8feb86659fd93L;
        return bits ^ (bits >>> 32);
    }
}
