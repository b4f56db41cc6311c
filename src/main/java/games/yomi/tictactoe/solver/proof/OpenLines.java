package games.yomi.tictactoe.solver.proof;

import java.util.Arrays;

/**
 * The lines that one side can still complete, each as its gap: the set of cells that it lacks.
 *
 * <p>A gap that contains another is left out, since the smaller one would be filled first. Only the search changes an
 * instance, and only those it made itself.
 */
public final class OpenLines {
    private long[] gaps = {};
    private int count;
    private long cells;
    private long winningCells;
    private long threatCells;
    private long forkCells;
    private long hash;

    OpenLines() {}

    /** Those of a board's lines that are open to the holder of the first set of cells. */
    public static OpenLines of(long[] lines, long own, long opposing) {
        OpenLines open = new OpenLines();
        open.clear(lines.length);
        for (long line : lines) {
            if ((line & opposing) == 0) {
                open.addUnlessImplied(line & ~own);
            }
        }
        return open;
    }

    /** These lines after their owner's move. */
    public OpenLines advanced(long move) {
        OpenLines next = new OpenLines();
        next.advance(this, move, Question.NO_HORIZON);
        return next;
    }

    /** These lines after the other side's move. */
    public OpenLines blocked(long move) {
        OpenLines next = new OpenLines();
        next.keep(this, move, Question.NO_HORIZON);
        return next;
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

    public boolean isSameAs(OpenLines other) {
        return Arrays.equals(gaps, 0, count, other.gaps, 0, other.count);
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

    /** Becomes the lines of the source that miss the blocked cells and lack few enough. */
    void keep(OpenLines source, long blocked, int mostLacking) {
        clear(source.count);
        for (int i = 0; i < source.count; i++) {
            long gap = source.gaps[i];
            if ((gap & blocked) == 0 && Long.bitCount(gap) <= mostLacking) {
                add(gap);
            }
        }
    }

    /** Becomes the lines of the source after its owner's move, keeping those that lack few enough. */
    void advance(OpenLines source, long move, int mostLacking) {
        clear(source.count);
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
        clear(total);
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

    private void clear(int capacity) {
        if (gaps.length < capacity) {
            gaps = new long[capacity];
        }
        count = 0;
        cells = 0;
        winningCells = 0;
        threatCells = 0;
        forkCells = 0;
        hash = 0;
    }

    private void add(long gap) {
        gaps[count++] = gap;
        cells |= gap;
        hash += Cells.scramble(gap);
        int lacking = Long.bitCount(gap);
        if (lacking == 1) {
            winningCells |= gap;
        } else if (lacking == 2) {
            forkCells |= threatCells & gap;
            threatCells |= gap;
        }
    }
}
