package games.yomi.tictactoe.solver;

import java.util.Arrays;

/** Finds needless moves: if every open line through one cell passes through another, the other is at least as good. */
final class Dominance {
    // For each cell, the cells that lie on every open line through it, itself included.
    private final long[] dominators = new long[Long.SIZE];

    /** Those of the moves that no other of them dominates. Of moves that dominate each other, one stays. */
    long undominated(long moves, OpenLines attack, OpenLines defence) {
        Arrays.fill(dominators, Bitboards.ALL);
        narrow(attack);
        narrow(defence);
        long kept = moves;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            if (Bitboards.several(dominators[Bitboards.first(rest)] & kept)) {
                kept &= ~Long.lowestOneBit(rest);
            }
        }
        return kept;
    }

    /** The cells that dominate any of these, in the position last given to {@link #undominated}. */
    long dominatorsOf(long moves) {
        long cells = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            cells |= dominators[Bitboards.first(rest)];
        }
        return cells;
    }

    private void narrow(OpenLines lines) {
        for (int line = 0; line < lines.count(); line++) {
            long gap = lines.gap(line);
            for (long rest = gap; rest != 0; rest &= rest - 1) {
                dominators[Bitboards.first(rest)] &= gap;
            }
        }
    }
}
