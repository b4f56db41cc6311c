package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.TicTacToeRules;
import java.util.ArrayList;
import java.util.List;

/** One of the eight ways to rotate or reflect a board. Four of them swap its width and height. */
final class Orientation {
    private static final int MIRROR = 1;
    private static final int FLIP = 2;
    private static final int TRANSPOSE = 4;

    // For the index of each cell, the index of its image; and the other way round.
    private final int[] images;
    private final int[] originals;

    private Orientation(TicTacToeRules rules, int steps) {
        int width = rules.width();
        int height = rules.height();
        images = new int[rules.cellCount()];
        originals = new int[rules.cellCount()];
        for (int cell = 0; cell < images.length; cell++) {
            int x = (steps & MIRROR) == 0 ? cell % width : width - 1 - cell % width;
            int y = (steps & FLIP) == 0 ? cell / width : height - 1 - cell / width;
            images[cell] = (steps & TRANSPOSE) == 0 ? y * width + x : x * height + y;
            originals[images[cell]] = cell;
        }
    }

    /** The orientations that give a board this width. If it has that width already, the first moves nothing. */
    static List<Orientation> withWidth(TicTacToeRules rules, int width) {
        List<Orientation> orientations = new ArrayList<>();
        for (int steps = 0; steps <= (MIRROR | FLIP | TRANSPOSE); steps++) {
            if (width == ((steps & TRANSPOSE) == 0 ? rules.width() : rules.height())) {
                orientations.add(new Orientation(rules, steps));
            }
        }
        return orientations;
    }

    long apply(long cells) {
        return map(images, cells);
    }

    long undo(long cells) {
        return map(originals, cells);
    }

    private static long map(int[] mapping, long cells) {
        long mapped = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            mapped |= 1L << mapping[Bitboards.first(rest)];
        }
        return mapped;
    }
}
