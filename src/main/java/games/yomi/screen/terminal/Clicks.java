package games.yomi.screen.terminal;

import java.util.Optional;
import org.jline.reader.LineReader;
import org.jline.terminal.Cursor;
import org.jline.terminal.MouseEvent;

/** Places mouse clicks on the panel. The terminal reports them by the window, in which the panel may be anywhere. */
final class Clicks {
    /** Counted from the panel's top left. */
    record Click(int column, int row) {}

    private Clicks() {}

    /** Reads a mouse report; empty unless it ends a click. The panel's rows lie just above the cursor. */
    static Optional<Click> read(LineReader reader, int panelRows) {
        MouseEvent mouse = reader.readMouseEvent();
        if (mouse.getType() != MouseEvent.Type.Released || !reader.isSet(LineReader.Option.MOUSE)) {
            return Optional.empty();
        }
        StringBuilder typedMeanwhile = new StringBuilder();
        Cursor cursor = reader.getTerminal().getCursorPosition(typedMeanwhile::appendCodePoint);
        reader.runMacro(typedMeanwhile.toString());
        return cursor == null
                ? Optional.empty()
                : Optional.of(new Click(mouse.getX(), mouse.getY() - (cursor.getY() - panelRows)));
    }
}
