package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.TicTacToeRules;
import java.util.ArrayList;
import java.util.List;

/** Reflections and rotations that map a board onto itself, leaving out the one that moves nothing. */
final class Symmetries {
    static final Symmetries NONE = new Symmetries(List.of());

    private final List<Orientation> orientations;

    private Symmetries(List<Orientation> orientations) {
        this.orientations = orientations;
    }

    static Symmetries of(TicTacToeRules rules) {
        List<Orientation> all = Orientation.withWidth(rules, rules.width());
        return new Symmetries(List.copyOf(all.subList(1, all.size())));
    }

    /** Those symmetries that leave the open lines of both sides as they are. */
    Symmetries preserving(OpenLines side, OpenLines otherSide) {
        List<Orientation> kept = new ArrayList<>();
        for (Orientation orientation : orientations) {
            if (preserves(orientation, side) && preserves(orientation, otherSide)) {
                kept.add(orientation);
            }
        }
        return kept.isEmpty() ? NONE : new Symmetries(kept);
    }

    /** The cells that are in this set or in one of its images. */
    long union(long cells) {
        long union = cells;
        for (int i = 0; i < orientations.size(); i++) {
            union |= orientations.get(i).apply(cells);
        }
        return union;
    }

    private static boolean preserves(Orientation orientation, OpenLines lines) {
        // No gap contains another, so if the image of each gap contains a gap, the gaps are only permuted.
        boolean kept = orientation.apply(lines.cells()) == lines.cells();
        for (int line = 0; kept && line < lines.count(); line++) {
            kept = lines.isCompletedBy(orientation.apply(lines.gap(line)));
        }
        return kept;
    }
}
