package games.yomi.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Rows of styled text, with each column as wide as its widest cell. */
public final class TextTable {
    public enum Align {
        LEFT,
        RIGHT
    }

    private final List<Align> columns;
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(Align... columns) {
        this.columns = List.of(columns);
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    public List<String> lines() {
        int[] widths = new int[columns.size()];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], Columns.width(row.get(i)));
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < row.size(); i++) {
                String cell = row.get(i);
                line.add(columns.get(i) == Align.LEFT ? Columns.left(cell, widths[i]) : Columns.right(cell, widths[i]));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
