package games.yomi.screen;

import games.yomi.game.Normaliser;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lines that only ever follow each other, for pipes, dumb terminals and screen readers. */
public final class PlainScreen implements Screen {
    private final LineInput input;
    private final Output output;
    private final boolean hasPerson;
    private Picture picture = Picture.NONE;
    private List<String> printed = List.of();
    private @Nullable Prompt asking;

    public PlainScreen(LineInput input, Output output, boolean hasPerson) {
        this.input = input;
        this.output = output;
        this.hasPerson = hasPerson;
    }

    @Override
    public synchronized void print(Report report) {
        Prompt waiting = asking;
        if (waiting == null) {
            output.lines(report.lines());
        } else {
            output.write("\n");
            output.lines(report.lines());
            open(waiting);
            output.flush();
        }
    }

    /** The picture waits for the next prompt, so that a move and its reply are printed as one board. */
    @Override
    public void show(Picture next, List<Report> notes) {
        picture = next;
        notes.forEach(this::print);
    }

    @Override
    public void keep() {
        printChanges();
        picture = Picture.NONE;
        printed = List.of();
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        printChanges();
        open(prompt);
        Optional<String> line = Optional.empty();
        try {
            line = input.answer(prompt, !hasPerson);
            return line;
        } finally {
            finish(prompt, line);
        }
    }

    @Override
    public boolean hasPerson() {
        return hasPerson;
    }

    /** Prints what is new in the picture: a table's added rows, or else all of it. */
    private void printChanges() {
        List<String> lines = picture.lines();
        boolean grew = lines.size() >= printed.size()
                && lines.subList(0, printed.size()).equals(printed);
        print(Report.text(grew ? lines.subList(printed.size(), lines.size()) : lines));
        printed = lines;
    }

    private synchronized void open(Prompt prompt) {
        asking = prompt;
        output.write(output.styled(prompt.text()));
    }

    /** A terminal has echoed the line; for a pipe it is echoed here, so that the output reads as a transcript. */
    private synchronized void finish(Prompt prompt, Optional<String> line) {
        asking = null;
        if (!hasPerson || prompt.masked() || line.isEmpty()) {
            output.write((prompt.masked() ? "" : Escaper.visible(Normaliser.normalise(line.orElse("")))) + "\n");
        }
    }
}
