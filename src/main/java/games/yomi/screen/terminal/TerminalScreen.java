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
import org.jspecify.annotations.Nullable;

/**
 * A terminal on which the panel is redrawn in place, under the text that stays and above the prompt.
 *
 * <p>JLine is slow to load, so the first screen is drawn without it, and it opens in the background.
 */
public final class TerminalScreen implements Screen {
    private record Keyboard(TerminalSession session, LineEditor editor) {}

    private final Device device;
    private final Output output;
    private final boolean mouse;
    private final Canvas canvas;
    private final Panel panel = new Panel();
    private final List<String> unprinted = new ArrayList<>();
    private final StringBuilder typedEarly = new StringBuilder();
    private final CompletableFuture<Boolean> firstScreen = new CompletableFuture<>();
    private final CompletableFuture<Keyboard> keyboard;
    private volatile @Nullable LineEditor editor;
    private boolean echoing = true;
    private boolean asking;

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
        return Optional.of(device.window());
    }

    @Override
    public void print(Report report) {
        synchronized (this) {
            unprinted.addAll(report.lines());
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
            lines.addAll(note.lines());
        }
        panel.show(picture, lines);
        paint("");
        firstScreen.complete(true);
    }

    @Override
    public synchronized void keep() {
        unprinted.addAll(panel.takeStill().draw(device.window()));
        paint("");
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        String label = output.styled(prompt.text());
        try {
            return awaitEditor(prompt, label).read(prompt, label).map(Normaliser::withinLimit);
        } finally {
            synchronized (this) {
                asking = false;
                panel.dropNotes();
                // A long line or a list of completions may have scrolled the window.
                canvas.smudge();
                if (!unprinted.isEmpty()) {
                    paint("");
                }
            }
        }
    }

    @Override
    public void close() {
        firstScreen.complete(true);
        keyboard.join().session().close();
    }

    /** Shows the first prompt while JLine loads, unless the terminal's echo would give away a secret. */
    private LineEditor awaitEditor(Prompt prompt, String label) {
        boolean early;
        synchronized (this) {
            asking = true;
            early = editor == null
                    && !prompt.masked()
                    && Columns.width(label) < device.window().columns();
            if (early) {
                paint(label);
            }
        }
        firstScreen.complete(true);
        LineEditor open = keyboard.join().editor();
        if (early) {
            output.write("\r");
            output.flush();
        }
        return open;
    }

    private Keyboard openKeyboard() {
        // This loads the native library, which the first screen needs. The rest would only compete with it.
        device.window();
        firstScreen.join();
        TerminalSession session = new TerminalSession(this::stepAside);
        synchronized (this) {
            session.enterRawMode();
            collectEchoed();
            echoing = false;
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
        };
        LineEditor opened =
                new LineEditor(session.terminal(), panel, owner, output.form() == Output.Form.COLOURED, mouse);
        opened.typeAhead(typedEarly.toString());
        editor = opened;
        return new Keyboard(session, opened);
    }

    private void collectEchoed() {
        String typed = echoing ? device.takeEchoed() : "";
        typedEarly.append(typed);
        canvas.echoed(typed);
    }

    private synchronized void paint(String prompt) {
        Window window = device.window();
        Panel.Layout layout = panel.layOut(window);
        collectEchoed();
        canvas.draw(Lists.concat(window.wrap(unprinted), layout.printed()), layout.lines(), prompt, window);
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
