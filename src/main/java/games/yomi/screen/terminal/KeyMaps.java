package games.yomi.screen.terminal;

import java.util.List;
import java.util.Set;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.Widget;
import org.jline.terminal.Terminal;

/** Cuts JLine's Emacs keys down to plain editing, and adds two maps that discard input. */
final class KeyMaps {
    /** Discards everything up to Enter, without a redraw for each key. */
    static final String SKIP_LINE = "skip-line";

    private static final String SKIP_SEQUENCE = "skip-sequence";
    private static final Widget NOTHING = () -> true;

    // Others could give away a secret (yank), start an editor, or leave a player in a mode they do not know.
    private static final Set<String> KEPT = Set.of(
            LineReader.SELF_INSERT,
            LineReader.ACCEPT_LINE,
            LineReader.EXPAND_OR_COMPLETE,
            LineReader.BACKWARD_CHAR,
            LineReader.FORWARD_CHAR,
            LineReader.BACKWARD_WORD,
            LineReader.FORWARD_WORD,
            LineReader.BEGINNING_OF_LINE,
            LineReader.END_OF_LINE,
            LineReader.BACKWARD_DELETE_CHAR,
            LineReader.DELETE_CHAR,
            LineReader.DELETE_CHAR_OR_LIST,
            LineReader.BACKWARD_KILL_WORD,
            LineReader.KILL_WORD,
            LineReader.KILL_LINE,
            LineReader.KILL_WHOLE_LINE,
            LineReader.UP_LINE_OR_HISTORY,
            LineReader.DOWN_LINE_OR_HISTORY,
            LineReader.CLEAR_SCREEN,
            LineReader.MOUSE);

    // An Escape followed by nothing for this long is the key itself, and not the start of a sequence.
    private static final long ESCAPE_MILLIS = 50;

    private KeyMaps() {}

    /** Installs the maps, and returns the main one. */
    static KeyMap<Binding> install(LineReader reader) {
        reader.setKeyMap(LineReader.EMACS);
        KeyMap<Binding> main = new KeyMap<>();
        Reference insert = new Reference(LineReader.SELF_INSERT);
        main.bind(NOTHING, KeyMap.range("\\Ea-\\Ez"));
        reader.getKeys().getBoundKeys().forEach((keys, binding) -> {
            boolean kept = binding instanceof Reference widget && KEPT.contains(widget.name());
            main.bind(kept ? binding : NOTHING, keys);
        });
        main.bind(insert, KeyMap.range(" -~"));
        main.setUnicode(insert);
        main.setAmbiguousTimeout(ESCAPE_MILLIS);
        // Terminals do not agree on Home and End.
        main.bind(new Reference(LineReader.BEGINNING_OF_LINE), "\033[H", "\033[1~");
        main.bind(new Reference(LineReader.END_OF_LINE), "\033[F", "\033[4~");

        // An unknown key's sequence runs up to a letter or a tilde, and would otherwise be typed into the line.
        KeyMap<Binding> skipSequence = new KeyMap<>();
        skipSequence.bind((Widget) () -> reader.setKeyMap(LineReader.MAIN), KeyMap.range("@-~"));
        skipSequence.bind(NOTHING, "[");
        skipSequence.bind(new Reference(LineReader.ACCEPT_LINE), "\r", "\n");
        skipSequence.setNomatch(NOTHING);
        main.setNomatch(
                (Widget) () -> !reader.getLastBinding().equals(KeyMap.esc()) || reader.setKeyMap(SKIP_SEQUENCE));

        KeyMap<Binding> skipLine = new KeyMap<>();
        skipLine.bind(new Reference(LineReader.ACCEPT_LINE), "\r", "\n");

        for (KeyMap<Binding> keys : List.of(main, skipSequence, skipLine)) {
            keys.bind(new Reference(LineReader.INTERRUPT), KeyMap.ctrl('C'));
            keys.bind(raising(reader, Terminal.Signal.TSTP), KeyMap.ctrl('Z'));
            keys.bind(raising(reader, Terminal.Signal.QUIT), KeyMap.ctrl('\\'));
        }
        reader.getKeyMaps().put(LineReader.MAIN, main);
        reader.getKeyMaps().put(SKIP_SEQUENCE, skipSequence);
        reader.getKeyMaps().put(SKIP_LINE, skipLine);
        return main;
    }

    private static Widget raising(LineReader reader, Terminal.Signal signal) {
        return () -> {
            reader.getTerminal().raise(signal);
            return true;
        };
    }
}
