package games.yomi.screen.terminal;

import games.yomi.game.Lists;
import games.yomi.game.Normaliser;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.io.IOError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.Reference;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import picocli.CommandLine.Option;

/**
 * JLine's line reader, with the panel as the upper lines of its prompt and only the {@link Key keys} that a game needs.
 *
 * <p>Linking the full set of Emacs and vi widgets is most of JLine's start-up, and some of them, such as yank, would
 * give away a masked secret.
 */
final class LineEditor extends LineReaderImpl {
    /** How a read ended, and what had been typed by then. */
    record Entry(Ending ending, String text) {}

    enum Ending {
        LINE,
        END_OF_INPUT,
        INTERRUPT,
        SUSPEND
    }

    // An Escape followed by nothing for this long is the key itself, and not the start of a sequence.
    private static final long ESCAPE_MILLIS = 100;

    private Prompt question = Prompt.of("", "");
    private Panel firstPanel = Panel.EMPTY;
    private Panel panel = Panel.EMPTY;
    private boolean coloured;
    private boolean endTypedEarly;
    private Entry entry = new Entry(Ending.LINE, "");

    LineEditor(Terminal terminal) {
        super(terminal, "yomi", null);
        setKeyMap(MAIN);
        for (Key key : Key.values()) {
            getWidgets().put(key.widget, () -> press(key));
            getKeys().bind(new Reference(key.widget), key.sequences);
        }
        getKeys().setUnicode(new Reference(Key.CHARACTER.widget));
        getKeys().setNomatch(new Reference(Key.CHARACTER.widget));
        getKeys().setAmbiguousTimeout(ESCAPE_MILLIS);
        getWidgets().put(CALLBACK_INIT, this::begin);
        setParser(new DefaultParser().escapeChars(null).quoteChars(new char[0]));
        setOpt(Option.DISABLE_EVENT_EXPANSION);
        setOpt(Option.DISABLE_UNDO);
        setOpt(Option.CASE_INSENSITIVE);
        unsetOpt(Option.BRACKETED_PASTE);
        unsetOpt(Option.AUTO_MENU);
        unsetOpt(Option.COMPLETE_MATCHER_TYPO);
        unsetOpt(Option.INSERT_TAB);
    }

    @Override
    protected Map<String, Widget> builtinWidgets() {
        return new HashMap<>();
    }

    @Override
    public Map<String, KeyMap<Binding>> defaultKeyMaps() {
        return new HashMap<>(Map.of(MAIN, new KeyMap<>()));
    }

    /** Reads a line, starting from some text. It leaves the panel and the bare label on the screen. */
    Entry read(Prompt prompt, Panel shown, boolean inColour, String start) {
        question = prompt;
        firstPanel = shown;
        panel = shown;
        coloured = inColour;
        setHighlighter(new TypingMarks(prompt, inColour));
        try {
            readLine(promptText(), prompt.masked() ? '*' : null, start);
        } catch (EndOfFileException | IOError e) {
            return new Entry(Ending.END_OF_INPUT, "");
        }
        if (entry.ending() == Ending.LINE && !prompt.masked() && !entry.text().isBlank()) {
            getHistory().add(entry.text());
        }
        return entry;
    }

    /** Waits for the key in hand to be dealt with, and lets no other follow. */
    void freeze() {
        lock.lock();
    }

    Window window() {
        Size measured = terminal.getSize();
        return measured.getColumns() > 0 && measured.getRows() > 0
                ? new Window(measured.getColumns(), measured.getRows())
                : Window.USUAL;
    }

    private String promptText() {
        return joined(Lists.append(panel.lines(window()), question.text())).replace("%", "%%");
    }

    private String joined(List<String> lines) {
        String text = String.join("\n", lines);
        return coloured ? text : Style.strip(text);
    }

    private boolean begin() {
        // JLine would believe a terminal that reports no size, and draw nothing.
        size = Size.of(window().columns(), window().rows());
        display.resize(size);
        // A Ctrl-D typed before the terminal left its line mode arrives as a zero byte.
        endTypedEarly = peekCharacter(Terminals.hasInput() ? 1000 : 1) == 0;
        return true;
    }

    private boolean press(Key key) {
        return switch (key) {
            case CHARACTER -> type();
            case ENTER -> finish(Ending.LINE, buf.length() > 0 ? buf.toString() : picked());
            case TAB -> complete();
            case BACKSPACE -> backwardDeleteChar();
            case DELETE -> deleteChar();
            case UP -> moveCursor(0, -1) || upHistory();
            case DOWN -> moveCursor(0, 1) || downHistory();
            case RIGHT -> moveCursor(1, 0) || forwardChar();
            case LEFT -> moveCursor(-1, 0) || backwardChar();
            case HOME -> beginningOfLine();
            case END -> endOfLine();
            case ERASE_LINE -> killWholeLine();
            case ERASE_WORD -> backwardKillWord();
            case ERASE_REST -> killLine();
            case CLEAR_SCREEN -> clearScreen();
            case INTERRUPT -> finish(Ending.INTERRUPT, "");
            case SUSPEND -> finish(Ending.SUSPEND, buf.toString());
            case MOUSE -> click();
            case ZERO -> !endTypedEarly || finish(Ending.END_OF_INPUT, "");
            case ESCAPE -> cancel();
            case IGNORED -> true;
        };
    }

    private boolean cancel() {
        Optional<String> meaning = panel.picture().flatMap(Picture::escaped);
        if (meaning.isPresent() && buf.length() == 0) {
            return finish(Ending.LINE, meaning.get());
        }
        buf.clear();
        return redraw(firstPanel);
    }

    private boolean type() {
        // An unknown escape sequence stays, spelt out: dropping only its first character would leave stray digits.
        char typed = getLastBinding().charAt(0);
        if (typed < ' ' && typed != '\033') {
            return true;
        }
        selfInsert();
        if (buf.length() <= Normaliser.MAX_LINE) {
            return true;
        }
        // Redrawing after each key of a huge paste would take hours, so the rest of the line is skipped unseen.
        int skipped;
        do {
            skipped = readCharacter();
        } while (skipped != '\r' && skipped != '\n' && skipped != '\003' && skipped >= 0);
        return finish(skipped == '\003' ? Ending.INTERRUPT : Ending.LINE, buf.toString());
    }

    private boolean complete() {
        setCompleter(new StringsCompleter(question.words()));
        return !question.masked() && completeWord();
    }

    private String picked() {
        return panel.picture().flatMap(Picture::picked).orElse("");
    }

    private boolean moveCursor(int right, int down) {
        Optional<Picture> moved = panel.picture().flatMap(picture -> picture.moved(right, down));
        if (moved.isEmpty() || buf.length() > 0) {
            return false;
        }
        return redraw(panel.with(moved.get()));
    }

    private boolean redraw(Panel next) {
        panel = next;
        setPrompt(promptText());
        return true;
    }

    private boolean click() {
        Optional<String> text = Clicks.read(this, panel.lines(window()).size())
                .flatMap(click ->
                        panel.picture().flatMap(picture -> picture.clicked(window(), click.column(), click.row())));
        return text.isEmpty() || finish(Ending.LINE, text.get());
    }

    /** Emptying the buffer first leaves a known number of rows on the screen, and keeps secrets out of history. */
    private boolean finish(Ending ending, String text) {
        entry = new Entry(ending, text);
        buf.clear();
        state = State.DONE;
        return true;
    }
}
