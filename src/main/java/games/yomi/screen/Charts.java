package games.yomi.screen;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** Solid bars, which are {@code #} where colour is off. */
public final class Charts {
    private static final int HISTOGRAM_WIDTH = 20;
    private static final int COLUMNS_WIDTH = 32;
    private static final Tile DARK_BAR = new Tile(30, 16);

    private Charts() {}

    /** A bar that fills the given share of the width. Anything above nothing shows. */
    public static String bar(double share, int width) {
        int length = (int) Math.ceil(Math.min(1, share) * width);
        return length <= 0 ? "" : Tile.BAR.outline("#".repeat(length));
    }

    /** A bar of this length, with the label at its start if there is room. */
    public static String labelled(String label, int length) {
        return Tile.BAR.framed("", label, "#".repeat(Math.max(0, length - label.length())));
    }

    /** One row for each value, with its count and a bar. */
    public static List<String> histogram(SortedMap<Integer, Integer> counts) {
        int most = counts.values().stream().max(Integer::compare).orElse(1);
        TextTable table = new TextTable(RIGHT, RIGHT, LEFT);
        counts.forEach((value, count) ->
                table.add(String.valueOf(value), Numbers.grouped(count), bar((double) count / most, HISTOGRAM_WIDTH)));
        return table.lines();
    }

    /** One upright bar for each value, beside a scale from 0 to the top. */
    public static List<String> columns(List<Double> values, int top, int rows) {
        // Gaps part the bars while they fit a window of 40 columns; then shades do.
        String gap = 2 * values.size() > COLUMNS_WIDTH ? "" : " ";
        List<String> lines = new ArrayList<>();
        for (int row = rows; row > 0; row--) {
            StringBuilder line =
                    new StringBuilder(Style.FAINT.on(Columns.right(String.valueOf(top * row / rows), 3)) + " ");
            for (int i = 0; i < values.size(); i++) {
                boolean reaches = Math.max(1, Math.round(values.get(i) * rows / top)) >= row;
                line.append(reaches ? (gap.isEmpty() && i % 2 == 1 ? DARK_BAR : Tile.BAR).outline("#") : " ")
                        .append(gap);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
