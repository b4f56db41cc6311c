package games.yomi.console.terminal;

import games.yomi.console.screen.Output;
import games.yomi.console.screen.Picture;
import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.screen.Screen;
import games.yomi.console.text.Typed;
import games.yomi.game.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** A terminal on which the picture and its notes are redrawn in place, under the text that stays. */
public final class TerminalScreen implements Screen {
    private final Output output;
    private final Future<Keyboard> opening;
    private final boolean mouse;
    private @Nullable Keyboard keyboard;
    private Panel panel = Panel.EMPTY;

    // Lines that stay, but were printed before the window's width was known.
    private final List<String> early = new ArrayList<>();

    // The lines just above the cursor that the next redraw replaces.
    private List<String> drawn = List.of();

    public TerminalScreen(Output output, Future<Keyboard> opening, boolean mouse) {
        this.output = output;
        this.opening = opening;
        this.mouse = mouse;
    }

    @Override
    public boolean hasPerson() {
        return true;
    }

    @Override
    public void print(Report report) {
        erase();
        output.lines(window().wrap(report.lines()));
        if (keyboard == null) {
            early.addAll(report.lines());
        }
    }

    @Override
    public void note(Report report) {
        List<String> notes = new ArrayList<>(panel.notes());
        notes.addAll(report.lines());
        panel = panel.withNotes(notes);
    }

    @Override
    public void show(Picture picture) {
        panel = panel.with(picture);
        erase();
        draw(panel.lines(window()));
        output.flush();
    }

    @Override
    public void repeat(Report picture) {
        // The panel shows the picture already, unless the window cuts it short.
        if (picture.lines().size() >= window().rows()) {
            note(picture);
        }
    }

    @Override
    public void settle() {
        panel.picture().ifPresent(picture -> print(Report.text(picture.lines())));
        dismiss();
    }

    @Override
    public void dismiss() {
        erase();
        panel = Panel.EMPTY;
    }

    @Override
    public void warn(String message) {
        erase();
        early.clear();
        output.error(message);
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        Keyboard open = keyboard != null ? keyboard : awaitKeyboard(prompt);
        Panel shown = panel;
        if (!shown.notes().isEmpty() && shown.lines(window()).size() >= window().rows()) {
            // The window is too small for both, and the notes are what was just asked for.
            print(Report.text(shown.notes()));
            shown = Panel.EMPTY;
        }
        erase();
        output.flush();
        Optional<String> line = open.readLine(prompt, shown, output.form() == Output.Form.COLOURED);
        drawn = Lists.append(shown.lines(window()), prompt.text());
        panel = panel.withNotes(List.of());
        return line.map(Typed::withinLimit);
    }

    @Override
    public void close() {
        if (keyboard != null) {
            keyboard.restore();
        }
    }

    /** Shows the prompt while JLine is still loading; the terminal keeps and echoes what is typed meanwhile. */
    private Keyboard awaitKeyboard(Prompt prompt) {
        erase();
        draw(panel.lines(window()));
        output.write(output.styled(prompt.text()));
        output.flush();
        try {
            Keyboard open = opening.get();
            keyboard = open;
            boolean echoMovedCursor = Terminals.hasInput();
            open.silence();
            if (mouse) {
                open.enableMouse();
            }
            if (echoMovedCursor) {
                drawn = List.of();
            }
            output.write("\r\033[K");
            rewrapEarlyLines(echoMovedCursor);
            return open;
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("The terminal cannot be opened; try TERM=dumb. " + e.getMessage(), e);
        }
    }

    private void rewrapEarlyLines(boolean echoMovedCursor) {
        if (!echoMovedCursor && window().rowsOf(early) > early.size()) {
            erase();
            drawn = early;
            print(Report.text(early));
        }
    }

    private Window window() {
        return keyboard == null ? Window.UNKNOWN : keyboard.window();
    }

    private void draw(List<String> lines) {
        output.lines(lines);
        drawn = lines;
    }

    private void erase() {
        if (!drawn.isEmpty()) {
            output.write("\r\033[" + window().rowsOf(drawn) + "A\033[J");
            drawn = List.of();
        }
    }
}
