package games.yomi.screen.terminal;

import games.yomi.game.Normaliser;
import games.yomi.screen.Columns;
import games.yomi.screen.Prompt;
import java.io.IOError;
import java.util.List;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Cursor;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** JLine's line reader on the prompt's row. Arrows, Enter and Escape on an empty line go to the panel, as do clicks. */
final class LineEditor {
    /** Draws the panel. It is called under JLine's lock, so it must not call the editor under a lock of its own. */
    interface Owner {
        /** Draws the rows above the cursor, and then this prompt, if they have changed. */
        void paint(String prompt);

        void screenCleared();

        /** A line that wraps, or a list of completions, can push the top of the panel out of the window. */
        void mayHaveScrolled();
    }

    private static final String TASK = "task";
    private static final ThreadLocal<Runnable> tasks = new ThreadLocal<>();

    private final Terminal terminal;
    private final Panel panel;
    private final Owner owner;
    private final LineReader reader;
    private Prompt prompt = Prompt.of("", "");
    private String label = "";

    // What a key or a click stood for, in place of typed text.
    private @Nullable String chosen;

    LineEditor(Terminal terminal, Panel panel, Owner owner, boolean coloured, boolean mouse) {
        this.terminal = terminal;
        this.panel = panel;
        this.owner = owner;
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().escapeChars(null).quoteChars(new char[0]))
                .completer((unused, line, offers) -> offers.addAll(completions()))
                .highlighter(new TypingMarks(() -> prompt, coloured))
                .variable(LineReader.BELL_STYLE, "none")
                .variable(LineReader.COMPLETION_STYLE_STARTING, "bold")
                .option(LineReader.Option.MOUSE, mouse)
                // A new line at the foot of the window would scroll the top of the panel out of reach.
                .option(LineReader.Option.ERASE_LINE_ON_FINISH, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.DISABLE_UNDO, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .option(LineReader.Option.AUTO_MENU, false)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .option(LineReader.Option.INSERT_TAB, false)
                .build();
        reader.getWidgets().put(LineReader.CALLBACK_INIT, this::begin);
        reader.getWidgets().put(TASK, () -> lift(tasks.get()));
        reader.getWidgets().put(LineReader.SELF_INSERT, this::insert);
        reader.getWidgets().put(LineReader.ACCEPT_LINE, this::enter);
        reader.getWidgets().put(LineReader.CLEAR_SCREEN, this::clearScreen);
        reader.getWidgets().put(LineReader.MOUSE, this::click);

        KeyMap<Binding> keys = KeyMaps.install(reader);
        bindArrow(keys, Capability.key_up, 0, -1, LineReader.UP_HISTORY);
        bindArrow(keys, Capability.key_down, 0, 1, LineReader.DOWN_HISTORY);
        bindArrow(keys, Capability.key_left, -1, 0, LineReader.BACKWARD_CHAR);
        bindArrow(keys, Capability.key_right, 1, 0, LineReader.FORWARD_CHAR);
        keys.bind((Widget) this::escape, KeyMap.esc(), KeyMap.alt(KeyMap.esc()));
    }

    /** Has these keys read before any others. */
    void typeAhead(String keys) {
        reader.runMacro(keys);
    }

    /** The next line; empty at the end of input. The prompt's row is left blank, with the cursor at its start. */
    Optional<String> read(Prompt next, String styledLabel) {
        prompt = next;
        label = styledLabel;
        chosen = null;
        try {
            String typed = reader.readLine(label.replace("%", "%%"), next.masked() ? '*' : null);
            return Optional.of(chosen != null ? chosen : typed);
        } catch (UserInterruptException e) {
            terminal.raise(Terminal.Signal.INT);
            return Optional.empty();
        } catch (EndOfFileException | IOError e) {
            return Optional.empty();
        }
    }

    /**
     * Takes the line off the screen while a task runs, from any thread. Returns false, without running it, if no line
     * is being read.
     */
    boolean withLineLifted(Runnable task) {
        tasks.set(task);
        try {
            // Only a widget runs under JLine's lock.
            reader.callWidget(TASK);
            return true;
        } catch (IllegalStateException notReading) {
            return false;
        } finally {
            tasks.remove();
        }
    }

    /** Turns off the keypad and mouse modes of a line that is being read, while a task runs. */
    void withModesOff(Runnable task) {
        setModes(Capability.keypad_local, false);
        task.run();
        setModes(Capability.keypad_xmit, reader.isSet(LineReader.Option.MOUSE));
    }

    private void setModes(Capability keypad, boolean mouse) {
        terminal.puts(keypad);
        terminal.trackMouse(mouse ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
        terminal.flush();
    }

    private List<Candidate> completions() {
        owner.mayHaveScrolled();
        return prompt.masked()
                ? List.of()
                : prompt.words().stream().map(Candidate::new).toList();
    }

    /** A terminal sends an arrow in one form while a line is read, and in another when it is pressed earlier. */
    private void bindArrow(KeyMap<Binding> keys, Capability key, int right, int down, String editing) {
        String sequence = KeyMap.key(terminal, key);
        Widget arrow = () -> (isEmpty() && panel.move(right, down)) ? repaint() : edit(editing);
        keys.bind(arrow, sequence, sequence.replace('O', '['));
    }

    private boolean begin() {
        Terminal.SignalHandler resizeLine = terminal.handle(Terminal.Signal.WINCH, Terminal.SignalHandler.SIG_IGN);
        terminal.handle(
                Terminal.Signal.WINCH,
                signal -> withLineLifted(() -> {
                    owner.paint("");
                    resizeLine.handle(signal);
                }));
        owner.paint("");
        return true;
    }

    private boolean insert() {
        int typed = reader.getLastBinding().codePointAt(0);
        if (!Character.isISOControl(typed) && Character.getType(typed) != Character.FORMAT) {
            edit(LineReader.SELF_INSERT);
        }
        // The line is refused for its length anyway, and a redraw for each key of a huge paste would take hours.
        return reader.getBuffer().length() <= Normaliser.MAX_LINE || reader.setKeyMap(KeyMaps.SKIP_LINE);
    }

    /** Runs a widget that may lengthen the line. No character is more than two columns wide. */
    private boolean edit(String widget) {
        builtIn(widget);
        if (Columns.width(label) + 2 * reader.getBuffer().length() >= terminal.getColumns()) {
            owner.mayHaveScrolled();
        }
        return true;
    }

    private boolean enter() {
        return isEmpty() ? choose(panel.picked().orElse("")) : builtIn(LineReader.ACCEPT_LINE);
    }

    private boolean escape() {
        if (!isEmpty()) {
            return reader.getBuffer().clear();
        }
        Optional<String> meaning = panel.escape();
        return meaning.isPresent() ? choose(meaning.get()) : repaint();
    }

    private boolean click() {
        MouseEvent mouse = reader.readMouseEvent();
        if (mouse.getType() != MouseEvent.Type.Released
                || mouse.getButton() != MouseEvent.Button.Button1
                || !reader.isSet(LineReader.Option.MOUSE)) {
            return true;
        }
        // Clicks are reported by the window, in which the prompt may be anywhere.
        builtIn(LineReader.CLEAR);
        StringBuilder typedMeanwhile = new StringBuilder();
        Cursor cursor = terminal.getCursorPosition(typedMeanwhile::appendCodePoint);
        reader.runMacro(typedMeanwhile.toString());
        Optional<String> meaning =
                cursor == null ? Optional.empty() : panel.clicked(mouse.getX(), cursor.getY() - mouse.getY());
        return meaning.isEmpty() || choose(meaning.get());
    }

    private boolean clearScreen() {
        return lift(() -> {
            terminal.puts(Capability.clear_screen);
            terminal.flush();
            owner.screenCleared();
            owner.paint("");
        });
    }

    private boolean choose(String meaning) {
        chosen = meaning;
        reader.getBuffer().clear();
        return builtIn(LineReader.ACCEPT_LINE);
    }

    /** Redraws above an empty line. Painting the prompt too puts the cursor back without a blink. */
    private boolean repaint() {
        if (Columns.width(label) >= terminal.getColumns()) {
            return lift(() -> owner.paint(""));
        }
        owner.paint(label);
        return true;
    }

    private boolean lift(Runnable task) {
        builtIn(LineReader.CLEAR);
        task.run();
        return builtIn(LineReader.REDISPLAY);
    }

    private boolean isEmpty() {
        return reader.getBuffer().length() == 0;
    }

    private boolean builtIn(String widget) {
        reader.callWidget("." + widget);
        return true;
    }
}
