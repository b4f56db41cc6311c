package games.yomi.screen.terminal;

import games.yomi.game.Lists;
import games.yomi.game.Normaliser;
import games.yomi.screen.Columns;
import games.yomi.screen.Device;
import games.yomi.screen.Output;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Screen;
import games.yomi.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/**
 * A terminal on which the panel is redrawn in place, under the text that stays and above the prompt.
 *
 * <p>JLine is slow to load, so the first screen is drawn without it, and it opens in the background.
 */
public final class TerminalScreen implements Screen {
    private final Device device;
    private final Output output;
    private final boolean mouse;
    private final Canvas canvas;
    private final Panel panel = new Panel();
    private final List<String> unprinted = new ArrayList<>();
    private final StringBuilder typedEarly = new StringBuilder();
    private final CompletableFuture<Boolean> firstScreen = new CompletableFuture<>();
    private final CompletableFuture<LineEditor> keyboard;
    private volatile @Nullable LineEditor editor;
    private @Nullable TerminalSession session;
    private boolean asking;
    private boolean closed;

    public TerminalScreen(Device device, Output output, boolean mouse) {
        this.device = device;
        this.output = output;
        this.mouse = mouse;
        this.canvas = new Canvas(output);
        this.keyboard = CompletableFuture.supplyAsync(this::openKeyboard, task -> new Thread(task, "terminal").start());
    }

    @Override
    public boolean hasPerson() {
        return true;
    }

    @Override
    public Optional<Window> window() {
        return Optional.of(size());
    }

    @Override
    public void print(Report report) {
        synchronized (this) {
            if (closed) {
                return;
            }
            unprinted.addAll(
                    report.onTerminal() == Report.OnTerminal.UNBROKEN ? report.lines() : size().wrap(report.lines()));
            if (!asking) {
                paint("");
                return;
            }
        }
        // If the line is just starting or ending, the asking thread paints.
        withLineLifted(() -> paint(""));
    }

    @Override
    public synchronized void show(Picture picture, List<Report> notes) {
        List<String> lines = new ArrayList<>();
        for (Report note : notes) {
            lines.addAll(note.onTerminal() == Report.OnTerminal.OMITTED ? List.of() : note.lines());
        }
        panel.show(picture, lines);
        paint("");
        firstScreen.complete(true);
    }

    @Override
    public synchronized void keep() {
        unprinted.addAll(size().wrap(panel.takeStill().draw(size())));
        paint("");
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        String label = output.styled(prompt.text());
        try {
            return awaitEditor(prompt, label).read(prompt, label).map(Normaliser::withinLimit);
        } catch (CompletionException notOpened) {
            if (TerminalSession.provider().isSystemStream(SystemStream.Input)) {
                throw notOpened;
            }
            // The terminal was closed while JLine loaded.
            return Optional.empty();
        } finally {
            synchronized (this) {
                asking = false;
                panel.dropNotes();
                if (!unprinted.isEmpty()) {
                    paint("");
                }
            }
        }
    }

    @Override
    public void close() {
        firstScreen.complete(true);
        // A failure to open has been reported by the prompt that met it.
        keyboard.exceptionally(failure -> null).join();
        synchronized (this) {
            closed = true;
            if (session != null) {
                session.close();
            }
        }
    }

    /** Shows the first prompt while JLine loads, unless the terminal's echo would give away a secret. */
    private LineEditor awaitEditor(Prompt prompt, String label) {
        boolean early;
        synchronized (this) {
            asking = true;
            early = editor == null && !prompt.masked() && Columns.width(label) < size().columns();
            if (early) {
                paint(label);
            }
        }
        firstScreen.complete(true);
        LineEditor open = keyboard.join();
        if (early) {
            output.write("\r");
            output.flush();
        }
        return open;
    }

    private LineEditor openKeyboard() {
        // Loading the rest of JLine would only compete with the first screen.
        firstScreen.join();
        TerminalSession started = new TerminalSession(this::stepAside);
        synchronized (this) {
            started.enterRawMode();
            collectEchoed();
            session = started;
        }
        LineEditor.Owner owner = new LineEditor.Owner() {
            @Override
            public void paint(String prompt) {
                TerminalScreen.this.paint(prompt);
            }

            @Override
            public void screenCleared() {
                canvas.forget();
            }

            @Override
            public void mayHaveScrolled() {
                canvas.smudge();
            }
        };
        LineEditor opened =
                new LineEditor(started.terminal(), panel, owner, output.form() == Output.Form.COLOURED, mouse);
        opened.typeAhead(typedEarly.toString());
        editor = opened;
        return opened;
    }

    private synchronized Window size() {
        return session == null ? device.window() : session.window();
    }

    private void collectEchoed() {
        String typed = session == null ? device.takeEchoed() : "";
        typedEarly.append(typed);
        canvas.echoed(typed);
    }

    private synchronized void paint(String prompt) {
        Window window = size();
        Panel.Layout layout = panel.layOut(window);
        collectEchoed();
        canvas.draw(Lists.concat(unprinted, layout.printed()), layout.lines(), prompt, window);
        unprinted.clear();
    }

    private boolean withLineLifted(Runnable task) {
        LineEditor open = editor;
        return open != null && open.withLineLifted(task);
    }

    /** Leaves the terminal to the shell while a task runs, and draws the panel anew if the task returns. */
    private void stepAside(Runnable task) {
        LineEditor open = editor;
        if (open == null || !open.withLineLifted(() -> open.withModesOff(() -> runAndRedraw(task)))) {
            runAndRedraw(task);
        }
    }

    private synchronized void runAndRedraw(Runnable task) {
        task.run();
        canvas.forget();
        paint("");
    }
}
