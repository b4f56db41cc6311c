package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Picture;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * The guesses of one side, or of two next to each other, and the notes beside or under them.
 *
 * @param lines the guesses in plain lines
 */
record GuessPicture(List<String> lines, List<GuessRows> sides, Optional<NotesPad> pad, boolean whole)
        implements Picture {
    private static final int GAP = 2;

    @Override
    public List<String> draw(Window room) {
        // Guesses that are left behind close up, to leave room for the result.
        int rows = whole ? Math.max(room.rows() / 3, height(GuessRows::height)) : room.rows();
        List<String> grid = pad.map(notes -> Lists.append(notes.draw(true), notes.caption()))
                .orElse(List.of());
        int beside = room.columns() - 1 - GAP - Columns.width(grid);
        if (!grid.isEmpty() && grid.size() <= rows && width(CodeTiles.Size.MEDIUM) <= beside) {
            CodeTiles.Size size = sizeFor(beside);
            return Columns.sideBySide(guesses(size, rows, beside), Math.min(beside, width(size) + GAP) + GAP, grid);
        }
        int columns = room.columns() - 1;
        boolean stacked = width(CodeTiles.Size.TINY) > columns;
        List<String> under = padUnder(rows - height(GuessRows::height) * (stacked ? sides.size() : 1), columns);
        return Lists.concat(guesses(sizeFor(columns), rows - under.size(), columns), under);
    }

    @Override
    public Picture still() {
        List<GuessRows> closed = sides.stream().map(GuessRows::closed).toList();
        return new GuessPicture(lines, closed, Optional.empty(), true);
    }

    /** The cursor stays where it was while the player is writing notes, and goes with the next guess. */
    @Override
    public Picture replacing(Picture previous) {
        return previous instanceof GuessPicture old && old.height(GuessRows::height) == height(GuessRows::height)
                ? with(pad.map(notes -> notes.withCursor(old.pad.flatMap(NotesPad::cursor))))
                : this;
    }

    @Override
    public Optional<Picture> moved(int right, int down) {
        return pad.flatMap(notes -> notes.moved(right, down)).map(notes -> with(Optional.of(notes)));
    }

    @Override
    public Optional<String> picked() {
        return pad.flatMap(NotesPad::picked);
    }

    /** This picture with some of the guesses highlighted: those of the side that is to guess. */
    GuessPicture marking(Set<Integer> numbers) {
        List<GuessRows> marked = sides.stream()
                .map(side -> side.open() || sides.size() == 1 ? side.marking(numbers) : side)
                .toList();
        return new GuessPicture(lines, marked, pad, whole);
    }

    private GuessPicture with(Optional<NotesPad> notes) {
        return new GuessPicture(lines, sides, notes, whole);
    }

    /** As much of the pad as the guesses leave room for. One that is being written in comes first. */
    private List<String> padUnder(int spare, int columns) {
        if (pad.isEmpty()) {
            return List.of();
        }
        List<String> full = Lists.append(pad.get().draw(true), pad.get().caption());
        if (spare > full.size()) {
            return Lists.concat(List.of(""), full);
        }
        if (spare == full.size() || pad.get().cursor().isPresent()) {
            return full;
        }
        List<String> grid = spare == full.size() - 1
                ? pad.get().draw(true)
                : Lists.concat(pad.get().draw(false), pad.get().placesInWords(columns));
        return spare > grid.size() ? Lists.concat(List.of(""), grid) : grid.subList(0, Math.max(0, spare));
    }

    private List<String> guesses(CodeTiles.Size size, int rows, int columns) {
        boolean spaced = 2 * height(GuessRows::fullHeight) - 1 <= rows;
        int tallest = height(GuessRows::height);
        List<String> left = sides.get(0).draw(size, rows, spaced, tallest);
        if (sides.size() == 1) {
            return left;
        }
        if (width(size) > columns) {
            return Lists.concat(
                    sides.get(0).draw(size, rows / 2, false, sides.get(0).height()),
                    sides.get(1).draw(size, rows - rows / 2, false, sides.get(1).height()));
        }
        int column = sides.get(0).width(size) + Math.min(2 * GAP, columns - width(size) + 1);
        return Columns.sideBySide(left, column, sides.get(1).draw(size, rows, spaced, tallest));
    }

    private CodeTiles.Size sizeFor(int columns) {
        for (CodeTiles.Size size : CodeTiles.Size.values()) {
            if (width(size) <= columns) {
                return size;
            }
        }
        return CodeTiles.Size.TINY;
    }

    private int width(CodeTiles.Size size) {
        int width = sides.size() - 1;
        for (GuessRows side : sides) {
            width += side.width(size);
        }
        return width;
    }

    private int height(ToIntFunction<GuessRows> measure) {
        return Math.max(measure.applyAsInt(sides.get(0)), measure.applyAsInt(Lists.last(sides)));
    }
}
