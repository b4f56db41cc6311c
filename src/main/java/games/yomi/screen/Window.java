package games.yomi.screen;

import java.util.ArrayList;
import java.util.List;

/** The size of a terminal, or of the room in it that a picture may take. */
public record Window(int columns, int rows) {
    /** Stands in for a terminal whose size is not known. */
    public static final Window USUAL = new Window(80, 24);

    private static final int ROOMY_ROWS = 16;

    /** Whether there are rows to spare for gaps and extras. */
    public boolean isRoomy() {
        return rows >= ROOMY_ROWS;
    }

    public Window withoutRows(int count) {
        return new Window(columns, rows - count);
    }

    /** Whether these lines fit as they are. The last column stays empty, since terminals disagree on how it wraps. */
    public boolean holds(List<String> lines) {
        return lines.size() <= rows && Columns.width(lines) < columns;
    }

    public List<String> wrap(List<String> lines) {
        List<String> wrapped = new ArrayList<>();
        for (String line : lines) {
            wrapped.addAll(Columns.wrap(line, Math.max(2, columns - 1)));
        }
        return wrapped;
    }
}
