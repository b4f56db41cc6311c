package games.yomi.tictactoe.solver;

import java.util.Arrays;

/**
 * The lines that one side can still complete, each as its gap: the set of cells that it lacks.
 *
 * <p>A gap that contains another is left out, since the smaller one would be filled first. Only a {@link Node} changes
 * an instance, and only its own.
 */
final class OpenLines {
    private long[] gaps = {};
    private int count;
    private long cells;
    private long opposingCells;
    private long winningCells;
    private long threatCells;
    private long forkCells;

    OpenLines() {}

    /** Those of a board's lines that are open to the holder of the first set of cells. */
    static OpenLines of(long[] lines, long own, long opposing) {
        OpenLines board = new OpenLines();
        board.gaps = lines;
        board.count = lines.length;
        OpenLines open = board.blocked(opposing);
        for (long rest = own & open.cells; rest != 0; rest &= rest - 1) {
            open = open.advanced(Long.lowestOneBit(rest));
        }
        return open;
    }

    /** These lines after their owner's move. */
    OpenLines advanced(long move) {
        OpenLines next = new OpenLines();
        next.setAdvanced(this, move, Question.NO_HORIZON);
        return next;
    }

    /** These lines after the other side's move. */
    OpenLines blocked(long move) {
        OpenLines next = new OpenLines();
        next.setBlocked(this, move, Question.NO_HORIZON);
        return next;
    }

    /** The cells that complete a line. */
    long winningCells() {
        return winningCells;
    }

    /** The moves that make two threats, at different cells. */
    long forkCells() {
        return forkCells;
    }

    boolean isCompletedBy(long marks) {
        return containsAny(marks, gaps, count);
    }

    boolean isSameAs(OpenLines other) {
        return Arrays.equals(sortedGaps(), other.sortedGaps());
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

    /** The cells that the other side holds. */
    long opposingCells() {
        return opposingCells;
    }

    /** The moves that make a threat: they leave a line one cell short. */
    long threatCells() {
        return threatCells;
    }

    long hash() {
        long hash = 0;
        for (int i = 0; i < count; i++) {
            hash += Bitboards.scramble(gaps[i]);
        }
        return hash;
    }

    /** As {@link #blocked}, but reuses this instance and drops gaps of more than so many cells. */
    void setBlocked(OpenLines source, long blocked, int largestGap) {
        long[] kept = roomFor(source.count);
        int size = 0;
        for (int i = 0; i < source.count; i++) {
            long gap = source.gaps[i];
            // To avoid a branch, every gap is written, and the size grows only for those that stay.
            kept[size] = gap;
            size += Bitboards.oneIfAtMost(0, gap & blocked) & Bitboards.oneIfAtMost(largestGap, gap);
        }
        opposingCells = source.opposingCells | blocked;
        summarise(size);
    }

    /** As {@link #advanced}, but reuses this instance and drops gaps of more than so many cells. */
    void setAdvanced(OpenLines source, long move, int largestGap) {
        long[] kept = roomFor(source.count);
        int size = 0;
        for (int i = 0; i < source.count; i++) {
            long gap = source.gaps[i];
            // First the gaps that the move shortens.
            kept[size] = gap & ~move;
            size += Bitboards.oneIfAtMost(0, move & ~gap) & Bitboards.oneIfAtMost(largestGap, gap & ~move);
        }
        // Then the others, unless they contain a shortened gap. That also drops the old form of each.
        int shortened = size;
        for (int i = 0; i < source.count; i++) {
            long gap = source.gaps[i];
            if (Long.bitCount(gap) <= largestGap && !containsAny(gap, kept, shortened)) {
                kept[size++] = gap;
            }
        }
        opposingCells = source.opposingCells;
        summarise(size);
    }

    /** Whether the cells contain one of the first so many gaps. */
    private static boolean containsAny(long cells, long[] gaps, int count) {
        for (int i = 0; i < count; i++) {
            if ((gaps[i] & ~cells) == 0) {
                return true;
            }
        }
        return false;
    }

    private long[] sortedGaps() {
        long[] sorted = Arrays.copyOf(gaps, count);
        Arrays.sort(sorted);
        return sorted;
    }

    private long[] roomFor(int lines) {
        if (gaps.length < lines) {
            gaps = new long[lines];
        }
        return gaps;
    }

    private void summarise(int size) {
        long all = 0;
        long winning = 0;
        long threatening = 0;
        long forking = 0;
        for (int i = 0; i < size; i++) {
            long gap = gaps[i];
            // Negating a 1 gives a mask of all ones, so these select without a branch.
            long ifShort = gap & -Bitboards.oneIfAtMost(2, gap);
            long ifSingle = gap & -Bitboards.oneIfAtMost(1, gap);
            all |= gap;
            winning |= ifSingle;
            forking |= threatening & ifShort;
            threatening |= ifShort & ~ifSingle;
        }
        count = size;
        cells = all;
        winningCells = winning;
        threatCells = threatening;
        forkCells = forking;
    }
}
