package games.yomi.screen;

import java.util.List;
import java.util.Optional;

/** What stands above the prompt: a board, a table of guesses or a menu. Immutable. */
public interface Picture {
    Picture NONE = List::of;

    /** A picture that is the same lines everywhere. */
    static Picture of(List<String> lines) {
        return () -> lines;
    }

    /** The picture in plain lines, for pipes, dumb terminals and screen readers. */
    List<String> lines();

    /** The picture as a full terminal shows it, made to fit this room if it can be. */
    default List<String> draw(Window room) {
        return lines();
    }

    /** The picture to leave behind: whole, and without a cursor or help for keys. */
    default Picture still() {
        return this;
    }

    /** This picture as it takes the place of another, whose cursor it may keep. */
    default Picture replacing(Picture previous) {
        return this;
    }

    /** The picture after an arrow key; empty if it has no use for that key, which then edits the line. */
    default Optional<Picture> moved(int right, int down) {
        return Optional.empty();
    }

    /** What Enter on an empty line stands for. */
    default Optional<String> picked() {
        return Optional.empty();
    }

    /** What Escape on an empty line stands for. If nothing, it puts the cursor away. */
    default Optional<String> escaped() {
        return Optional.empty();
    }

    /** What a click stands for, counting from the top left of the picture as drawn in this room. */
    default Optional<String> clicked(Window room, int column, int row) {
        return Optional.empty();
    }
}
