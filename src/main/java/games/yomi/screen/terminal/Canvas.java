package games.yomi.screen.terminal;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Output;
import games.yomi.screen.Window;
import java.util.List;

/** The rows just above the cursor, drawn again and again. Only changed rows are written, so nothing flickers. */
final class Canvas {
    private static final String HIDE_CURSOR = "\033[?25l";
    private static final String SHOW_CURSOR = "\033[?25h";
    private static final String ERASE_REST_OF_ROW = "\033[K";
    private static final String ERASE_BELOW = "\033[J";

    private final Output output;
    private List<String> drawn = List.of();
    private int drawnColumns;
    private int drawnRows;
    private int echoedRows;
    private boolean smudged;

    Canvas(Output output) {
        this.output = output;
    }

    /** Replaces the rows with lines that stay and lines that do not, and then starts the cursor's row with a prompt. */
    void draw(List<String> staying, List<String> panel, String prompt, Window window) {
        // A line that stays may be wider than the window, and so move the rows under it.
        boolean intact =
                !smudged && window.columns() == drawnColumns && window.rows() == drawnRows && staying.isEmpty();
        if (intact && panel.equals(drawn) && prompt.isEmpty()) {
            return;
        }
        int up = rowsIn(window) + echoedRows;
        StringBuilder frame = new StringBuilder(HIDE_CURSOR).append(up == 0 ? "\r" : "\r\033[" + up + "A");
        List<String> lines = Lists.concat(staying, panel);
        for (int row = 0; row < lines.size(); row++) {
            boolean same = intact && row < drawn.size() && drawn.get(row).equals(lines.get(row));
            frame.append(same ? "" : output.styled(lines.get(row)) + ERASE_REST_OF_ROW)
                    .append('\n');
        }
        output.write(
                frame.append(prompt).append(ERASE_BELOW).append(SHOW_CURSOR).toString());
        output.flush();
        drawn = panel;
        drawnColumns = window.columns();
        drawnRows = window.rows();
        echoedRows = 0;
        smudged = false;
    }

    /** Allows for typing that the terminal has echoed at the cursor. */
    void echoed(String typed) {
        smudged |= !typed.isEmpty();
        if (!drawn.isEmpty()) {
            echoedRows += typed.length() - typed.replace("\n", "").length();
        }
    }

    /** Has the next drawing write every row, since the rows may have moved. */
    void smudge() {
        smudged = true;
    }

    /** Has the next drawing start at the cursor, since something else has used the terminal. */
    void forget() {
        drawn = List.of();
        smudged = true;
    }

    /** A window that has become narrower has folded the long lines. */
    private int rowsIn(Window window) {
        if (window.columns() >= drawnColumns) {
            return drawn.size();
        }
        return drawn.stream()
                .mapToInt(line -> 1 + Math.max(0, Columns.width(line) - 1) / window.columns())
                .sum();
    }
}
