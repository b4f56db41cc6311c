package games.yomi.tictactoe.ui;

import static java.util.Objects.requireNonNull;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Style;
import games.yomi.screen.Tile;
import games.yomi.screen.Window;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Draws a board as tiles of one size. Their widths and heights are odd, so that a mark sits in the very middle. */
record BoardTiles(BoardPicture picture, Size size) {
    /** A tile's size, and the gaps between tiles. Without gaps, the board is chequered. */
    record Size(int width, int height, int across, int down) {}

    private static final List<Size> LARGEST_FIRST = List.of(
            new Size(11, 5, 2, 1),
            new Size(7, 3, 2, 1),
            new Size(7, 3, 0, 0),
            new Size(3, 1, 2, 1),
            new Size(5, 1, 0, 0),
            new Size(3, 1, 0, 0));
    // Room for a row's number, and to keep it clear of the cells.
    private static final int MARGIN = 4;
    // The middle three rows of the largest tile. Each letter is painted in the mark's colour.
    private static final Map<Mark, List<String>> SHAPES = Map.of(
            Mark.O, List.of("   OOOOO   ", "  OO   OO  ", "   OOOOO   "),
            Mark.X, List.of("  XX   XX  ", "    XXX    ", "  XX   XX  "));

    private static final int WOOD = 187;
    private static final int DARK_WOOD = 180;
    private static final int LAST = 221;
    private static final int WINNING = 83;
    private static final int ADVISED = 157;
    private static final int NUMBERED = 153;
    private static final int LABEL = 94;

    static BoardTiles fitting(BoardPicture picture, Window room) {
        TicTacToeRules rules = picture.board().rules();
        for (Size size : LARGEST_FIRST) {
            int columns = MARGIN + rules.width() * (size.width + size.across) - size.across;
            int rows = 1 + rules.height() * (size.height + size.down) - size.down;
            if (columns < room.columns() && rows <= room.rows()) {
                return new BoardTiles(picture, size);
            }
        }
        return new BoardTiles(picture, Lists.last(LARGEST_FIRST));
    }

    List<String> draw() {
        TicTacToeRules rules = picture.board().rules();
        StringJoiner letters = row("");
        for (int x = 0; x < rules.width(); x++) {
            letters.add(Columns.centre(String.valueOf((char) ('a' + x)), size.width));
        }
        List<String> lines =
                new ArrayList<>(List.of(Style.FAINT.on(letters.toString().stripTrailing())));
        for (int y = 0; y < rules.height(); y++) {
            lines.addAll(Collections.nCopies(y == 0 ? 0 : size.down, ""));
            for (int slice = 0; slice < size.height; slice++) {
                StringJoiner row = row(slice == size.height / 2 ? Style.FAINT.on(" " + (y + 1)) : "");
                for (int x = 0; x < rules.width(); x++) {
                    row.add(slice(new Cell(x, y), slice));
                }
                lines.add(row.toString());
            }
        }
        return lines;
    }

    /** The cell drawn at this column and row, if any is. */
    Optional<Cell> cellAt(int column, int row) {
        int across = column - MARGIN;
        int down = row - 1;
        int x = Math.floorDiv(across, size.width + size.across);
        int y = Math.floorDiv(down, size.height + size.down);
        boolean inGap =
                across % (size.width + size.across) >= size.width || down % (size.height + size.down) >= size.height;
        return !inGap && picture.board().rules().contains(x, y) ? Optional.of(new Cell(x, y)) : Optional.empty();
    }

    private StringJoiner row(String label) {
        return new StringJoiner(" ".repeat(size.across), Columns.left(label, MARGIN), "");
    }

    /** One line of a cell's tile. */
    private String slice(Cell cell, int slice) {
        Optional<Mark> mark = picture.board().markAt(cell);
        Tile tile = tile(cell);
        boolean atCursor = picture.cursor().equals(Optional.of(cell));
        String frame = atCursor ? "()" : picture.frame(cell);
        if (size.height > 1 && (slice == 0 || slice == size.height - 1)) {
            return tile.outline("+" + "-".repeat(size.width - 2) + "+");
        }
        // A tall tile's sides show its highlight where it has one.
        String sides = size.height > 1 && frame.isBlank() ? "||" : frame;
        String middle;
        if (size.height > 3 && mark.isPresent()) {
            middle = shape(mark.get(), slice - 1, tile);
        } else {
            String text = slice == size.height / 2 ? mark.map(Mark::name).orElseGet(() -> picture.label(cell)) : "";
            middle = tile.on(Columns.centre(text, size.width - 2));
        }
        // A label two columns wide takes the place of the smallest tile's right side.
        String right = Columns.width(middle) > size.width - 2 ? "" : sides.substring(1);
        return atCursor
                ? tile.on(sides.substring(0, 1)) + middle + tile.on(right)
                : tile.outline(sides.substring(0, 1)) + middle + tile.outline(right);
    }

    private static String shape(Mark mark, int row, Tile tile) {
        String shape = requireNonNull(SHAPES.get(mark)).get(row);
        StringBuilder painted = new StringBuilder();
        for (int i = 1; i < shape.length() - 1; i++) {
            painted.append(
                    (shape.charAt(i) == ' ' ? tile : new Tile(ink(mark), 231)).outline(shape.substring(i, i + 1)));
        }
        return painted.toString();
    }

    private Tile tile(Cell cell) {
        int step = picture.line().indexOf(cell);
        Mark toMove = picture.board().turn();
        Optional<Mark> mark = picture.board().markAt(cell);
        int ink = step >= 0
                ? ink(step % 2 == 0 ? toMove : toMove.other())
                : mark.map(BoardTiles::ink).orElseGet(() -> labelInk(cell));
        if (picture.cursor().equals(Optional.of(cell))) {
            return new Tile(Tile.CURSOR.paper(), ink);
        }
        if (picture.isWinning(cell)) {
            return new Tile(WINNING, ink);
        }
        if (picture.last().equals(Optional.of(cell))) {
            return new Tile(LAST, ink);
        }
        if (picture.advised().equals(Optional.of(cell))) {
            return new Tile(ADVISED, ink);
        }
        // A letter alone would be lost on a tile that is too small for a shape.
        if (mark.isPresent() && size.height <= 3) {
            return new Tile(ink, 231);
        }
        return new Tile(
                step >= 0 ? NUMBERED : size.across == 0 && (cell.x() + cell.y()) % 2 == 1 ? DARK_WOOD : WOOD, ink);
    }

    private int labelInk(Cell cell) {
        return switch (picture.values().getOrDefault(cell, Value.UNKNOWN)) {
            case WIN -> 22;
            case DRAW -> 16;
            case LOSS -> 124;
            case UNKNOWN -> LABEL;
        };
    }

    private static int ink(Mark mark) {
        return mark == Mark.O ? 25 : 160;
    }
}
