package games.yomi.console.text;

import static games.yomi.console.text.Table.Align.LEFT;
import static games.yomi.console.text.Table.Align.RIGHT;

import java.util.List;
import java.util.SortedMap;

/** Bars in ASCII, since Japanese terminals disagree about the width of block characters. */
public final class Charts {
    private static final int HISTOGRAM_WIDTH = 20;

    private Charts() {}

    /** A bar that fills the given share of the width. Anything above nothing shows. */
    public static String bar(double share, int width) {
        int length = (int) Math.ceil(Math.min(1, share) * width);
        return length <= 0 ? "" : Style.BAR.on("#".repeat(length));
    }

    /** One row for each value, with its count and a bar. */
    public static List<String> histogram(SortedMap<Integer, Integer> counts) {
        int most = counts.values().stream().max(Integer::compare).orElse(1);
        Table table = new Table(RIGHT, RIGHT, LEFT);
        counts.forEach((value, count) ->
                table.add("  " + value, Numbers.grouped(count), bar((double) count / most, HISTOGRAM_WIDTH)));
        return table.lines();
    }
}
