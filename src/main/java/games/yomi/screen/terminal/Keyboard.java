package games.yomi.screen.terminal;

import games.yomi.screen.Prompt;
import games.yomi.screen.Window;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import org.jline.reader.LineReader;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;

/** The open terminal: its line editor, and the care of its modes from first prompt to exit. */
final class Keyboard {
    private static final Map<String, Integer> EXIT_STATUSES = Map.of("HUP", 129, "INT", 130, "TERM", 143);

    private final Terminal terminal;
    private final Attributes original;
    private final LineEditor editor;

    Keyboard(boolean mouse) {
        // A signal that comes meanwhile waits here until there is a terminal to restore.
        synchronized (this) {
            EXIT_STATUSES.forEach((signal, status) -> Signals.register(signal, () -> exit(status)));
            terminal = Terminals.open();
            original = terminal.getAttributes();
            editor = new LineEditor(terminal);
            editor.option(LineReader.Option.MOUSE, mouse);
        }
        Signals.register("WINCH", () -> terminal.raise(Terminal.Signal.WINCH));
        Signals.register("CONT", () -> terminal.raise(Terminal.Signal.CONT));
    }

    Window window() {
        return editor.window();
    }

    /** Turns echo off between prompts too, so that keys typed while the computer thinks cannot smudge the panel. */
    synchronized void silence() {
        Attributes silent = new Attributes(original);
        silent.setLocalFlags(EnumSet.of(Attributes.LocalFlag.ECHO, Attributes.LocalFlag.ICANON), false);
        terminal.setAttributes(silent);
    }

    /** The next line; empty at the end of input. */
    Optional<String> readLine(Prompt prompt, Panel panel, boolean coloured) {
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

    synchronized void restore() {
        terminal.setAttributes(original);
    }

    /** Never lets go of its locks, so the game cannot touch the terminal again while the JVM shuts down. */
    private synchronized void exit(int status) {
        try {
            editor.freeze();
            terminal.trackMouse(Terminal.MouseTracking.Off);
            terminal.writer().println();
            terminal.flush();
        } finally {
            // JLine's shutdown hook restores the modes.
            System.exit(status);
        }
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
