package games.yomi.console.screen;

import games.yomi.console.text.Typed;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lines that only ever follow each other, for pipes, dumb terminals and screen readers. */
public final class PlainScreen implements Screen {
    private final Output output;
    private final LineInput input;
    private final boolean hasPerson;
    private @Nullable Picture waiting;
    private List<String> printed = List.of();
    private @Nullable Prompt asking;

    public PlainScreen(InputStream in, Output output, boolean hasPerson) {
        this.output = output;
        this.input = new LineInput(in, output);
        this.hasPerson = hasPerson;
    }

    @Override
    public boolean hasPerson() {
        return hasPerson;
    }

    @Override
    public void print(Report report) {
        output.lines(report.lines());
    }

    @Override
    public void show(Picture picture) {
        waiting = picture;
    }

    @Override
    public void settle() {
        printWaitingPicture();
        printed = List.of();
    }

    @Override
    public void warn(String message) {
        output.error(message);
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        printWaitingPicture();
        open(prompt);
        prompt.news().ifPresent(news -> news.whenReady(() -> interject(prompt, news)));
        Optional<String> line = Optional.empty();
        try {
            line = hasPerson ? readTyped(prompt) : input.nextWithText().map(Typed::normalise);
            return line;
        } finally {
            finish(prompt, line);
        }
    }

    /** Prints what is new in the picture: a table's added rows, or else all of it. */
    private void printWaitingPicture() {
        if (waiting != null) {
            List<String> lines = waiting.lines();
            boolean grew = lines.size() >= printed.size()
                    && lines.subList(0, printed.size()).equals(printed);
            output.lines(grew ? lines.subList(printed.size(), lines.size()) : lines);
            printed = lines;
            waiting = null;
        }
    }

    private synchronized void open(Prompt prompt) {
        asking = prompt;
        output.write(output.styled(prompt.text()));
    }

    private synchronized void interject(Prompt prompt, News news) {
        if (prompt.equals(asking)) {
            news.take().ifPresent(lines -> {
                output.write("\n");
                output.lines(lines);
                open(prompt);
                output.flush();
            });
        }
    }

    /** A terminal has echoed the line; for a pipe it is echoed here, so that the output reads as a transcript. */
    private synchronized void finish(Prompt prompt, Optional<String> line) {
        asking = null;
        if (!hasPerson || line.isEmpty()) {
            output.write((prompt.masked() ? "" : Typed.visible(line.orElse(""))) + "\n");
        }
    }

    private Optional<String> readTyped(Prompt prompt) {
        if (!prompt.masked()) {
            return input.next();
        }
        output.flush();
        return Optional.ofNullable(Objects.requireNonNull(System.console()).readPassword())
                .map(String::new);
    }
}
