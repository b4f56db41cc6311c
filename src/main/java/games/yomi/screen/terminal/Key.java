package games.yomi.screen.terminal;

import java.util.ArrayList;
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
    ESCAPE("escape", "\033"),
    IGNORED("ignored", ignoredSequences());

    final String widget;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> sequences;

    Key(String widget, String... sequences) {
        this.widget = widget;
        this.sequences = List.of(sequences);
    }

    /** Function and page keys, arrows and letters with a modifier, and the brackets around a paste. */
    private static String[] ignoredSequences() {
        List<String> sequences = new ArrayList<>(
                List.of("\033[Z", "\033OP", "\033OQ", "\033OR", "\033OS", "\033[2~", "\033[200~", "\033[201~"));
        for (int key = 5; key <= 24; key++) {
            sequences.add("\033[" + key + "~");
        }
        for (int modifier = 2; modifier <= 8; modifier++) {
            for (char arrow : new char[] {'A', 'B', 'C', 'D', 'F', 'H'}) {
                sequences.add("\033[1;" + modifier + arrow);
            }
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            sequences.add("\033" + letter);
        }
        return sequences.toArray(new String[0]);
    }
}
