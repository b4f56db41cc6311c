package games.yomi.tictactoe.solver.proof;

import games.yomi.tictactoe.TicTacToeRules;
import java.util.ArrayList;
import java.util.List;

/** Reflections and rotations of a board, leaving out the one that moves nothing. */
public final class Symmetries {
    static final Symmetries NONE = new Symmetries(List.of());

    private static final int MIRROR = 1;
    private static final int FLIP = 2;
    private static final int TRANSPOSE = 4;

    // Each gives, for the index of a cell, the index of its image.
    private final List<int[]> mappings;

    private Symmetries(List<int[]> mappings) {
        this.mappings = mappings;
    }

    public static Symmetries of(TicTacToeRules rules) {
        int width = rules.width();
        int height = rules.height();
        int last = MIRROR | FLIP | (width == height ? TRANSPOSE : 0);
        List<int[]> mappings = new ArrayList<>();
        for (int steps = 1; steps <= last; steps++) {
            int[] mapping = new int[rules.cellCount()];
            for (int cell = 0; cell < mapping.length; cell++) {
                int x = (steps & MIRROR) == 0 ? cell % width : width - 1 - cell % width;
                int y = (steps & FLIP) == 0 ? cell / width : height - 1 - cell / width;
                mapping[cell] = (steps & TRANSPOSE) == 0 ? y * width + x : x * width + y;
            }
            mappings.add(mapping);
        }
        return new Symmetries(mappings);
    }

    /** Those symmetries that leave the open lines of both sides as they are. */
    public Symmetries keeping(OpenLines side, OpenLines otherSide) {
        List<int[]> kept = new ArrayList<>();
        for (int[] mapping : mappings) {
            if (keeps(mapping, side) && keeps(mapping, otherSide)) {
                kept.add(mapping);
            }
        }
        return kept.isEmpty() ? NONE : new Symmetries(kept);
    }

    /** The cells that are in this set or in one of its images. */
    public long union(long cells) {
        long union = cells;
        for (int i = 0; i < mappings.size(); i++) {
            union |= image(mappings.get(i), cells);
        }
        return union;
    }

    private static boolean keeps(int[] mapping, OpenLines lines) {
        // No gap contains another, so an image that completes a line for every gap has only permuted them.
        boolean kept = image(mapping, lines.cells()) == lines.cells();
        for (int line = 0; kept && line < lines.count(); line++) {
            kept = lines.isCompletedBy(image(mapping, lines.gap(line)));
        }
        return kept;
    }

    private static long image(int[] mapping, long cells) {
        long image = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            image |= 1L << mapping[Cells.first(rest)];
        }
        return image;
    }
}
