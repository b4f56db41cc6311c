package games.yomi.console.terminal;

import games.yomi.console.text.Columns;
import java.util.ArrayList;
import java.util.List;

/** The size of the terminal. */
record Window(int columns, int rows) {
    /** Stands in for a terminal that reports no size. */
    static final Window USUAL = new Window(80, 24);

    /** Stands in until the terminal is open: nothing is wrapped or cut. */
    static final Window UNKNOWN = new Window(1000, 1000);

    /** Wraps short of the last column, where terminals disagree on when the cursor moves down. */
    List<String> wrap(List<String> lines) {
        List<String> wrapped = new ArrayList<>();
        for (String line : lines) {
            wrapped.addAll(Columns.wrap(line, Math.max(2, columns - 1)));
        }
        return wrapped;
    }

    /** How many rows these lines take if the terminal is left to wrap them. */
    int rowsOf(List<String> lines) {
        int taken = 0;
        for (String line : lines) {
            taken += Math.max(1, (Columns.width(line) + columns - 1) / columns);
        }
        return taken;
    }
}
