package games.yomi.screen;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import java.util.List;
import java.util.SortedMap;

/** Solid bars, which are {@code #} where colour is off. */
public final class Charts {
    private static final int HISTOGRAM_WIDTH = 20;

    private Charts() {}

    /** A bar that fills the given share of the width. Anything above nothing shows. */
    public static String bar(double share, int width) {
        int length = (int) Math.ceil(Math.min(1, share) * width);
        return length <= 0 ? "" : Tile.BAR.outline("#".repeat(length));
    }

    /** One row for each value, with its count and a bar. */
    public static List<String> histogram(SortedMap<Integer, Integer> counts) {
        int most = counts.values().stream().max(Integer::compare).orElse(1);
        TextTable table = new TextTable(RIGHT, RIGHT, LEFT);
        counts.forEach((value, count) ->
                table.add("  " + value, Numbers.grouped(count), bar((double) count / most, HISTOGRAM_WIDTH)));
        return table.lines();
    }
}
