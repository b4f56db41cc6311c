package games.yomi.screen.terminal;

import games.yomi.game.Lists;
import games.yomi.game.Normaliser;
import games.yomi.screen.Columns;
import games.yomi.screen.Output;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Screen;
import games.yomi.screen.Window;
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
    public Optional<Window> window() {
        return Optional.of(size());
    }

    @Override
    public void print(Report report) {
        erase();
        output.lines(size().wrap(report.lines()));
        if (keyboard == null) {
            early.addAll(report.lines());
        }
    }

    @Override
    public void show(Picture picture, List<Report> notes) {
        List<String> all = new ArrayList<>(panel.notes());
        notes.forEach(note -> all.addAll(note.lines()));
        panel = panel.with(picture).withNotes(all);
        redraw();
        output.flush();
    }

    @Override
    public void keep() {
        panel.picture().ifPresent(picture -> print(Report.text(picture.still().draw(size()))));
        panel = Panel.EMPTY;
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        Keyboard open = keyboard != null ? keyboard : openKeyboard(prompt);
        Panel shown = panel;
        if (!shown.notes().isEmpty() && shown.lines(size()).size() >= size().rows()) {
            // The window is too small for both, and the notes are what was just asked for.
            print(Report.text(shown.notes()));
            shown = Panel.EMPTY;
        }
        erase();
        output.flush();
        Optional<String> line = open.readLine(prompt, shown, output.form() == Output.Form.COLOURED);
        drawn = Lists.append(shown.lines(size()), prompt.text());
        panel = panel.withNotes(List.of());
        return line.map(Normaliser::withinLimit);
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
        } else if (rowsOf(early) > early.size()) {
            // The terminal broke those lines in the middle of words.
            erase();
            drawn = early;
            print(Report.text(early));
        }
        return open;
    }

    private Window size() {
        return keyboard == null ? Window.USUAL : keyboard.window();
    }

    private void redraw() {
        erase();
        drawn = panel.lines(size());
        output.lines(drawn);
    }

    private void erase() {
        if (!drawn.isEmpty()) {
            output.write("\r\033[" + rowsOf(drawn) + "A\033[J");
            drawn = List.of();
        }
    }

    private int rowsOf(List<String> lines) {
        int taken = 0;
        for (String line : lines) {
            taken += Math.max(1, (Columns.width(line) + size().columns() - 1) / size().columns());
        }
        return taken;
    }
}
