package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.screen.Window;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/** Holds the terminal in a mode of Yomi's, and gives it back as it was on every way out, Ctrl-Z included. */
final class TerminalSession implements AutoCloseable {
    // A shell reports death by a signal as 128 plus its number.
    private static final int HUNG_UP = 129;
    private static final int INTERRUPTED = 130;
    private static final int QUIT = 131;
    private static final int TERMINATED = 143;

    private static final long SIGNAL_DELAY_MILLIS = 50;

    private final Executor stepAside;
    private final Terminal terminal;
    private final Attributes original;
    private final Map<String, Object> earlierHandlers = new HashMap<>();
    private final Semaphore continued = new Semaphore(0);
    private Attributes wanted;
    private boolean released;

    /** The executor runs an exit or a suspension at a moment when nothing is being drawn. */
    TerminalSession(Executor stepAside) {
        this.stepAside = stepAside;
        // A signal that comes meanwhile waits until there is a terminal to restore.
        synchronized (this) {
            on("HUP", () -> exit(HUNG_UP));
            on("INT", () -> exit(INTERRUPTED));
            on("TERM", () -> exit(TERMINATED));
            terminal = open();
            original = terminal.getAttributes();
            wanted = original;
        }
        // At a prompt, and always on Windows, the signals start as keys.
        terminal.handle(Terminal.Signal.INT, signal -> exit(INTERRUPTED));
        terminal.handle(Terminal.Signal.QUIT, signal -> exit(QUIT));
        if (!OSUtils.IS_WINDOWS) {
            terminal.handle(Terminal.Signal.TSTP, signal -> stepAside.execute(this::suspend));
            on("TSTP", () -> terminal.raise(Terminal.Signal.TSTP));
            on("WINCH", () -> terminal.raise(Terminal.Signal.WINCH));
            on("CONT", () -> {
                continued.release();
                resume();
            });
        }
    }

    /** JLine's native library, or else its slower way of running {@code stty}. */
    static TerminalProvider provider() {
        try {
            return TerminalProvider.load(
                    OSUtils.IS_WINDOWS || UnixDevice.hasNativeLibrary()
                            ? TerminalBuilder.PROP_PROVIDER_JNI
                            : TerminalBuilder.PROP_PROVIDER_EXEC);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Terminal terminal() {
        return terminal;
    }

    Window window() {
        try {
            Size size = terminal.getSize();
            return size.getColumns() > 0 && size.getRows() > 0
                    ? new Window(size.getColumns(), size.getRows())
                    : Window.USUAL;
        } catch (IOError terminalGone) {
            return Window.USUAL;
        }
    }

    /** Hides what is typed, and leaves line editing to the terminal. */
    synchronized void stopEcho() {
        terminal.echo(false);
        wanted = terminal.getAttributes();
    }

    /** Reads single keys from now on, even between prompts, so that typing cannot smudge the panel. */
    synchronized void enterRawMode() {
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        // Ctrl-\ becomes a key. Java cannot handle its signal, and would print a thread dump.
        raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
        terminal.setAttributes(raw);
        wanted = raw;
        if (terminal.getColumns() == 0 || terminal.getRows() == 0) {
            // JLine would believe it, and draw nothing.
            terminal.setSize(Size.of(Window.USUAL.columns(), Window.USUAL.rows()));
        }
    }

    @Override
    public synchronized void close() {
        release();
        earlierHandlers.forEach(Signals::unregister);
    }

    /** Makes the settings that JLine's builder has no method for, and returns the type of terminal to open. */
    static String prepareType(boolean windows) {
        // Otherwise Ctrl-C is reported twice, as a key and as a signal.
        System.setProperty("org.jline.terminal.softwareSignals", "false");
        // JLine's own descriptions. Every emulator knows as much of xterm as Yomi uses, whatever TERM says.
        String type = windows ? "windows-vtp" : "xterm-256color";
        InfoCmp.setLoadedInfoCmp(type, InfoCmp.getDefaultInfoCmp(type));
        return type;
    }

    private static Terminal open() {
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.ForcedSysOut)
                    .dumb(false)
                    .type(prepareType(OSUtils.IS_WINDOWS))
                    .provider(provider().name())
                    .nativeSignals(false)
                    // Probing for it would swallow keys that were typed early.
                    .graphemeCluster(false)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void on(String signal, Runnable handler) {
        earlierHandlers.put(signal, Signals.register(signal, handler));
    }

    /** Exits without letting go of the screen, so that the game cannot draw again while the JVM shuts down. */
    private void exit(int status) {
        try {
            stepAside.execute(() -> {
                release();
                System.exit(status);
            });
        } finally {
            // A terminal that has gone cannot be restored.
            System.exit(status);
        }
    }

    private synchronized void release() {
        released = true;
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void resume() {
        if (!released) {
            terminal.setAttributes(wanted);
        }
    }

    /** Restores the terminal and stops this job, which Java has no call for. It returns after {@code fg}. */
    private synchronized void suspend() {
        continued.drainPermits();
        terminal.setAttributes(original);
        Object handler = Signals.registerDefault("TSTP");
        try {
            // Under a wrapper script, the shell has taken the terminal already, and touching it stopped the job.
            if (!continued.tryAcquire(SIGNAL_DELAY_MILLIS, TimeUnit.MILLISECONDS)) {
                new ProcessBuilder("sh", "-c", "kill -s TSTP 0").start().waitFor();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Signals.unregister("TSTP", handler);
            resume();
        }
    }
}
