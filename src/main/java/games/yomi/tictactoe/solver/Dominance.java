package games.yomi.tictactoe.solver;

import java.util.Arrays;

/** Finds needless moves: if every open line through one cell passes through another, the other is at least as good. */
final class Dominance {
    // For each cell, the cells that lie on every open line through it, itself included.
    private final long[] companions = new long[Long.SIZE];

    /** Those of the moves that no other of them dominates. Of moves that dominate each other, one stays. */
    long essential(long moves, OpenLines attack, OpenLines defence) {
        Arrays.fill(companions, Cells.ALL);
        narrow(attack);
        narrow(defence);
        long kept = moves;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            if (Cells.several(companions[Cells.first(rest)] & kept)) {
                kept &= ~Long.lowestOneBit(rest);
            }
        }
        return kept;
    }

    /** The cells that dominate any of these, in the position last given to {@link #essential}. */
    long dominatorsOf(long moves) {
        long dominators = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            dominators |= companions[Cells.first(rest)];
        }
        return dominators;
    }

    private void narrow(OpenLines lines) {
        for (int line = 0; line < lines.count(); line++) {
            long gap = lines.gap(line);
            for (long rest = gap; rest != 0; rest &= rest - 1) {
                companions[Cells.first(rest)] &= gap;
            }
        }
    }
}
