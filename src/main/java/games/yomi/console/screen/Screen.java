package games.yomi.console.screen;

import java.util.List;
import java.util.Optional;

/** The game loop's way to the player. */
public interface Screen extends AutoCloseable {
    /** Whether a person sits at a terminal, as opposed to a script. */
    boolean hasPerson();

    /** Whether a first hint holds the answer back. A bot wants it all at once. */
    default boolean takesHintsInSteps() {
        return true;
    }

    /** Whether these lines can be on the screen together with a prompt. */
    default boolean fits(List<String> lines) {
        return true;
    }

    /** Shows something that stays. */
    void print(Report report);

    /** Shows something that matters only until the next line is typed. */
    default void note(Report report) {
        print(report);
    }

    /** Shows an event of a resumed game's past. A person sees it in the picture instead. */
    default void recap(Report report) {}

    /** Replaces the picture above the prompt. */
    void show(Picture picture);

    /** Answers a request to see the picture, whose lines the report holds. */
    default void repeat(Report picture) {
        print(picture);
    }

    /** Leaves the picture on the screen as it stands, and ends it. */
    void settle();

    /** Ends the picture, removing it if the screen can. */
    default void dismiss() {
        settle();
    }

    /** Tells of a problem on standard error. */
    void warn(String message);

    /** The next line, or a refusal; empty at the end of input. */
    Optional<String> ask(Prompt prompt);

    @Override
    default void close() {}
}
