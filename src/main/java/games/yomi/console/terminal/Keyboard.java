package games.yomi.console.terminal;

import games.yomi.console.screen.Prompt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.Optional;
import org.jline.reader.LineReader;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;

/** The open terminal: its line editor, and the care of its modes from first prompt to exit. */
final class Keyboard {
    private final Terminal terminal;
    private final Attributes original;
    private final LineEditor editor;

    Keyboard() {
        terminal = Terminals.open();
        original = terminal.getAttributes();
        editor = new LineEditor(terminal);
        Signals.register("WINCH", () -> terminal.raise(Terminal.Signal.WINCH));
        Signals.register("CONT", () -> terminal.raise(Terminal.Signal.CONT));
    }

    Window window() {
        return editor.window();
    }

    void enableMouse() {
        editor.setOpt(LineReader.Option.MOUSE);
        // JLine restores the terminal's modes on SIGTERM, but would leave it reporting clicks to the shell.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> System.out.print("\033[?1000l\033[?1006l\033[?1005l\033[?1015l")));
    }

    /** Turns echo off between prompts too, so that keys typed while the computer thinks cannot smudge the panel. */
    void silence() {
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
