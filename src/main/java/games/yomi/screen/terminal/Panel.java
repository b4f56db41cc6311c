package games.yomi.screen.terminal;

import games.yomi.screen.Picture;
import games.yomi.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The part of the screen that is redrawn in place: the picture, and the notes under it. */
record Panel(Optional<Picture> picture, List<String> notes) {
    static final Panel EMPTY = new Panel(Optional.empty(), List.of());

    Panel with(Picture next) {
        return new Panel(Optional.of(next), notes);
    }

    Panel withNotes(List<String> next) {
        return new Panel(picture, List.copyOf(next));
    }

    /** The lines for a window of this size, leaving a row for the prompt. They overflow if nothing can be cut. */
    List<String> lines(Window window) {
        List<String> wrappedNotes = window.wrap(notes);
        List<String> lines = new ArrayList<>();
        if (picture.isPresent()) {
            lines.addAll(window.wrap(picture.get().draw(window.withoutRows(1 + wrappedNotes.size()))));
        }
        lines.addAll(wrappedNotes);
        return lines;
    }
}
