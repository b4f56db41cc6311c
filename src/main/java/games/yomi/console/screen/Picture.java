package games.yomi.console.screen;

import java.util.List;
import java.util.Optional;

/** What stands above the prompt: a board, a table of guesses or a menu. Immutable. */
public interface Picture {
    List<String> lines();

    /** The picture as a terminal with arrow keys shows it, cut down to so many rows if it can spare any. */
    default List<String> liveLines(int rows) {
        return lines();
    }

    /** The picture after an arrow key; empty if it has nothing to pick, so that the key edits the line instead. */
    default Optional<Picture> moved(int right, int down) {
        return Optional.empty();
    }

    /** What Enter on an empty line stands for. */
    default Optional<String> picked() {
        return Optional.empty();
    }

    /** What Escape on an empty line stands for. */
    default Optional<String> escaped() {
        return Optional.empty();
    }

    /** What a click stands for, counting from the picture's top left. */
    default Optional<String> clicked(int column, int row) {
        return Optional.empty();
    }
}
