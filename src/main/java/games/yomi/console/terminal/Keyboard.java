package games.yomi.console.terminal;

import games.yomi.console.screen.Prompt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jline.reader.LineReader;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;

/** The open terminal: its line editor, and the care of its modes from first prompt to exit. */
public final class Keyboard {
    private final Terminal terminal;
    private final Attributes original;
    private final LineEditor editor;
    private boolean started;

    private Keyboard(Terminal terminal) {
        this.terminal = terminal;
        this.original = terminal.getAttributes();
        this.editor = new LineEditor(terminal);
    }

    /** Starts opening the terminal on another thread, so that the first screen need not wait for JLine. */
    public static Future<Keyboard> openInBackground() {
        FutureTask<Keyboard> opening = new FutureTask<>(() -> new Keyboard(Terminals.open()));
        Thread thread = new Thread(opening, "terminal");
        thread.setDaemon(true);
        thread.start();
        return opening;
    }

    Window window() {
        return editor.window();
    }

    void enableMouse() {
        editor.setOpt(LineReader.Option.MOUSE);
        // JLine restores the terminal's modes on SIGTERM, but would leave it reporting clicks to the shell.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> System.err.print("\033[?1000l\033[?1006l\033[?1005l\033[?1015l")));
    }

    /** Turns echo off between prompts too, so that keys typed while the computer thinks cannot smudge the panel. */
    void silence() {
        Attributes silent = new Attributes(original);
        silent.setLocalFlags(EnumSet.of(Attributes.LocalFlag.ECHO, Attributes.LocalFlag.ICANON), false);
        terminal.setAttributes(silent);
    }

    /** The next line; empty at the end of input. */
    Optional<String> readLine(Prompt prompt, Panel panel, boolean coloured) {
        if (!started) {
            started = true;
            Signals.register("WINCH", () -> terminal.raise(Terminal.Signal.WINCH));
            Signals.register("CONT", () -> terminal.raise(Terminal.Signal.CONT));
        }
        LineEditor.Entry entry = editor.read(prompt, panel, coloured, "");
        while (entry.ending() == LineEditor.Ending.SUSPEND) {
            suspend();
            entry = editor.read(prompt, panel, coloured, entry.text());
        }
        if (entry.ending() == LineEditor.Ending.INTERRUPT) {
            throw new Interruption();
        }
        return entry.ending() == LineEditor.Ending.LINE ? Optional.of(entry.text()) : Optional.empty();
    }

    void restore() {
        terminal.setAttributes(original);
    }

    /** Stops this job as the terminal would for Ctrl-Z, which Java has no call for. It returns after {@code fg}. */
    private void suspend() {
        restore();
        try {
            new ProcessBuilder("sh", "-c", "kill -s TSTP 0").start().waitFor();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        silence();
    }
}
