package games.yomi.console.terminal;

import java.util.List;
import org.jline.reader.LineReader;

/** The keys that do something, each with the name of its JLine widget and what terminals send for it. */
enum Key {
    CHARACTER(LineReader.SELF_INSERT),
    ENTER(LineReader.ACCEPT_LINE, "\r", "\n"),
    TAB(LineReader.COMPLETE_WORD, "\t"),
    BACKSPACE(LineReader.BACKWARD_DELETE_CHAR, "\177", "\b"),
    DELETE(LineReader.DELETE_CHAR, "\033[3~", "\004"),
    UP(LineReader.UP_HISTORY, "\033[A", "\033OA", "\020"),
    DOWN(LineReader.DOWN_HISTORY, "\033[B", "\033OB", "\016"),
    RIGHT(LineReader.FORWARD_CHAR, "\033[C", "\033OC", "\006"),
    LEFT(LineReader.BACKWARD_CHAR, "\033[D", "\033OD", "\002"),
    HOME(LineReader.BEGINNING_OF_LINE, "\033[H", "\033OH", "\033[1~", "\001"),
    END(LineReader.END_OF_LINE, "\033[F", "\033OF", "\033[4~", "\005"),
    ERASE_LINE(LineReader.KILL_WHOLE_LINE, "\025"),
    ERASE_WORD(LineReader.BACKWARD_KILL_WORD, "\027"),
    ERASE_REST(LineReader.KILL_LINE, "\013"),
    CLEAR_SCREEN(LineReader.CLEAR_SCREEN, "\014"),
    INTERRUPT("interrupt", "\003"),
    ZERO("zero", "\0"),
    SUSPEND("suspend", "\032"),
    MOUSE(LineReader.MOUSE, "\033[<", "\033[M"),
    /** Kept out of the line: page keys, Insert, and the brackets around a paste. */
    IGNORED("ignored", "\033[2~", "\033[5~", "\033[6~", "\033[200~", "\033[201~");

    final String widget;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> sequences;

    Key(String widget, String... sequences) {
        this.widget = widget;
        this.sequences = List.of(sequences);
    }
}
