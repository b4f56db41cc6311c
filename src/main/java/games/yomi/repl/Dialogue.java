package games.yomi.repl;

import games.yomi.game.RefusedException;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Screen;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What is shown to the player and asked of them. Once they quit, nothing more is asked. */
final class Dialogue implements AutoCloseable {
    private record RefusedJson(String reason, String message) {}

    /** Nothing to see, and Enter or Escape goes on. */
    private record Pause(List<String> lines) implements Picture {
        @Override
        public Optional<String> picked() {
            return Optional.of("next");
        }

        @Override
        public Optional<String> escaped() {
            return picked();
        }
    }

    private final Screen screen;
    private final Supplier<Messages> messages;
    private Picture picture = Picture.NONE;
    private boolean left;

    /** The messages are asked for each time, since the player can change the language. */
    Dialogue(Screen screen, Supplier<Messages> messages) {
        this.screen = screen;
        this.messages = messages;
    }

    boolean hasPerson() {
        return screen.hasPerson();
    }

    boolean hasLeft() {
        return left;
    }

    Optional<Window> window() {
        return screen.window();
    }

    void print(Report report) {
        screen.print(report);
    }

    void show(Picture next, List<Report> notes) {
        picture = next;
        screen.show(next, notes);
    }

    /** Adds a note under the picture. */
    void note(Report note) {
        screen.show(picture, List.of(note));
    }

    void refuse(RefusedException refused) {
        String message = messages.get().explain(refused);
        Report report = Report.of(new RefusedJson(refused.reason().code(), message), Style.BAD.on(message));
        note(report.asEvent("refused"));
    }

    /** Leaves the picture behind, like printed text. */
    void keep() {
        picture = Picture.NONE;
        screen.keep();
    }

    /** Takes the picture away. */
    void dismiss() {
        show(Picture.NONE, List.of());
        keep();
    }

    /** The next line that says anything, normalised; empty once the player quits or input ends. */
    Optional<String> ask(Prompt prompt) {
        while (!left) {
            try {
                Optional<String> line =
                        prompt.askOn(screen, typed -> PromptCommand.find(typed).isPresent());
                left = line.isEmpty() || PromptCommand.isQuit(line.get());
                if (!left && !line.get().isEmpty()) {
                    return line;
                }
            } catch (RefusedException refused) {
                refuse(refused);
            }
        }
        return Optional.empty();
    }

    /** Lets a person read what has just been printed, before a new panel hides it; false if they quit or want the menu. */
    boolean pause() {
        if (screen.window().isEmpty() || left) {
            return !left;
        }
        show(new Pause(List.of()), List.of());
        Optional<String> line = ask(Prompt.of("pause", messages.get().text("prompt.pause")));
        dismiss();
        return line.isPresent() && !PromptCommand.isMenu(line.get());
    }

    /** Prints reports a screenful at a time, with a pause after each. */
    void page(List<Report> reports) {
        Optional<Window> window = screen.window();
        if (window.isEmpty()) {
            reports.forEach(this::print);
            return;
        }
        List<String> rest = window.get()
                .wrap(reports.stream()
                        .flatMap(report -> report.lines().stream())
                        .toList());
        do {
            int rows = Math.min(rest.size(), Math.max(1, window.get().rows() - 1));
            print(Report.text(rest.subList(0, rows)));
            rest = rest.subList(rows, rest.size());
        } while (pause() && !rest.isEmpty());
    }

    @Override
    public void close() {
        screen.close();
    }
}
