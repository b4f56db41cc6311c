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
import org.jspecify.annotations.Nullable;

/** A terminal on which the picture and its notes are redrawn in place, under the text that stays. */
public final class TerminalScreen implements Screen {
    private final Output output;

    private final boolean mouse;
    private @Nullable Keyboard keyboard;
    private Panel panel = Panel.EMPTY;

    // Lines that stay, but were printed before the window's width was known.
    private final List<String> early = new ArrayList<>();

    // The lines just above the cursor that the next redraw replaces.
    private List<String> drawn = List.of();

    public TerminalScreen(Output output, boolean mouse) {
        this.output = output;

        this.mouse = mouse;
    }

    @Override
    public boolean hasPerson() {
        return true;
    }

    @Override
    public boolean fits(List<String> lines) {
        return window().wrap(lines).size() < window().rows();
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
        redraw();
        output.flush();
    }

    @Override
    public void repeat(Report picture) {
        // The panel shows the picture already, unless the window cuts it short.
        if (!fits(picture.lines())) {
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
        Keyboard open = keyboard != null ? keyboard : openKeyboard(prompt);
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

    /** Shows the prompt before loading JLine, which is slow. The terminal keeps and echoes what is typed meanwhile. */
    private Keyboard openKeyboard(Prompt prompt) {
        redraw();
        // The echo would give away a secret, so that prompt waits.
        output.write(prompt.masked() ? "" : output.styled(prompt.text()));
        output.flush();
        Keyboard open = new Keyboard(mouse);
        keyboard = open;
        boolean echoMovedCursor = Terminals.hasInput();
        open.silence();

        output.write("\r\033[K");
        if (echoMovedCursor) {
            // Nobody knows how far up the panel is now, so it stays.
            drawn = List.of();
        } else if (window().rowsOf(early) > early.size()) {
            // The terminal broke those lines in the middle of words.
            erase();
            drawn = early;
            print(Report.text(early));
        }
        return open;
    }

    private Window window() {
        return keyboard == null ? Window.UNKNOWN : keyboard.window();
    }

    private void redraw() {
        erase();
        drawn = panel.lines(window());
        output.lines(drawn);
    }

    private void erase() {
        if (!drawn.isEmpty()) {
            output.write("\r\033[" + window().rowsOf(drawn) + "A\033[J");
            drawn = List.of();
        }
    }
}
