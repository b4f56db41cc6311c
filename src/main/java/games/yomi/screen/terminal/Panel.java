package games.yomi.screen.terminal;

import games.yomi.game.Lists;
import games.yomi.screen.Picture;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;

/** What is redrawn in place above the prompt: a picture with its cursor, and the notes under it. */
final class Panel {
    /** The lines that fit above the prompt, after any that must be printed for good. */
    record Layout(List<String> printed, List<String> lines) {}

    private Picture given = Picture.NONE;
    private Picture picture = Picture.NONE;
    private List<String> notes = List.of();

    // Notes were printed for lack of room, and the picture would push them out of sight.
    private boolean hidden;

    // How the picture was last laid out, to place clicks.
    private Window room = Window.USUAL;
    private int rowsCut;
    private int rowsShown;
    private int noteRows;
    // A move is painted at once and again with the next prompt, so the last drawing is kept.
    private Picture drawnPicture = Picture.NONE;
    private Window drawnRoom = Window.USUAL;
    private List<String> drawing = List.of();

    void show(Picture next, List<String> moreNotes) {
        given = next;
        picture = next.replacing(picture);
        notes = Lists.concat(notes, moreNotes);
    }

    /** Empties the panel, and returns the picture to leave behind. */
    Picture takeStill() {
        Picture still = picture.still();
        given = Picture.NONE;
        picture = Picture.NONE;
        dropNotes();
        return still;
    }

    void dropNotes() {
        notes = List.of();
        hidden = false;
    }

    /** Returns whether the picture had a use for this arrow key. */
    boolean move(int right, int down) {
        Optional<Picture> moved = picture.moved(right, down);
        picture = moved.orElse(picture);
        hidden &= moved.isEmpty();
        return moved.isPresent();
    }

    Optional<String> picked() {
        return hidden ? Optional.empty() : picture.picked();
    }

    /** What Escape stands for. If nothing, it puts the cursor away. */
    Optional<String> escape() {
        Optional<String> meaning = hidden ? Optional.empty() : picture.escaped();
        picture = meaning.isPresent() ? picture : given;
        hidden = false;
        return meaning;
    }

    /** What a click stands for, so many rows above the prompt. */
    Optional<String> clicked(int column, int rowsUp) {
        int row = rowsShown + noteRows - rowsUp;
        return row >= 0 && row < rowsShown ? picture.clicked(room, column, row + rowsCut) : Optional.empty();
    }

    /** Never gives more lines than fit, since rows that scroll away could not be drawn again. */
    Layout layOut(Window window) {
        List<String> noteLines = window.wrap(notes);
        room = window.withoutRows(1 + noteLines.size());
        List<String> lines = hidden || room.rows() < 1 ? List.of() : draw();
        boolean crowded = room.rows() < Math.max(1, lines.size());
        if (crowded && noteLines.size() > window.rows() / 2) {
            notes = List.of();
            hidden = true;
            rowsShown = 0;
            return new Layout(noteLines, List.of());
        }
        // A picture that is too tall loses its top, as it would by scrolling.
        rowsShown = Math.max(0, Math.min(lines.size(), room.rows()));
        noteRows = noteLines.size();
        rowsCut = lines.size() - rowsShown;
        return new Layout(List.of(), Lists.concat(lines.subList(rowsCut, lines.size()), noteLines));
    }

    @SuppressWarnings("ReferenceEquality") // Pictures are immutable, and comparing two would cost as much as drawing.
    private List<String> draw() {
        if (picture != drawnPicture || room.rows() != drawnRoom.rows() || room.columns() != drawnRoom.columns()) {
            drawing = room.wrap(picture.draw(room));
            drawnPicture = picture;
            drawnRoom = room;
        }
        return drawing;
    }
}
