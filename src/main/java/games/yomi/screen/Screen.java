package games.yomi.screen;

import java.util.List;
import java.util.Optional;

/** The game loop's way to the player: text that stays, under it a panel that changes, and a prompt. */
public interface Screen extends AutoCloseable {
    /** Shows something that stays. Another thread may call this while a prompt waits. */
    void print(Report report);

    /** Replaces the panel's picture, and adds notes under it, which last until the next line is typed. */
    void show(Picture picture, List<Report> notes);

    /** Leaves the panel's picture behind like printed text, and empties the panel. */
    void keep();

    /** The next line, or a refusal; empty at the end of input. */
    Optional<String> ask(Prompt prompt);

    /** Whether a person sits at a terminal, as opposed to a script. */
    boolean hasPerson();

    /** The window that the panel is redrawn in; empty where lines only ever follow each other. */
    default Optional<Window> window() {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
