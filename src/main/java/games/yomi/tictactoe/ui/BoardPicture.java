package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A board with its coordinates, and whatever a hint or a review has drawn on it.
 *
 * @param advised the cell to highlight as the one to play
 * @param values the empty cells to mark with what playing there leads to
 * @param line moves still to come, which are numbered in order, starting with the side to move
 */
record BoardPicture(
        TicTacToeBoard board,
        Optional<Cell> last,
        Optional<Cell> advised,
        Map<Cell, Value> values,
        List<Cell> line,
        Optional<Cell> cursor,
        Messages messages)
        implements Picture {
    private static final String MARGIN = "   ";
    private static final int CELL_WIDTH = 4;
    // A finished board leaves room under it, so that the banner and the review do not push it out of sight.
    private static final int ROWS_FOR_THE_RESULT = 8;
    // Larger boards go without rules between their cells, to fit a small window.
    private static final int MOST_RULED = 4;

    static BoardPicture of(TicTacToeGame game, Messages messages) {
        return of(
                game.board(),
                game.moves().isEmpty() ? Optional.empty() : Optional.of(Lists.last(game.moves())),
                messages);
    }

    static BoardPicture of(TicTacToeBoard board, Optional<Cell> last, Messages messages) {
        return new BoardPicture(board, last, Optional.empty(), Map.of(), List.of(), Optional.empty(), messages);
    }

    BoardPicture advising(Cell move, Map<Cell, Value> cellValues) {
        return new BoardPicture(board, last, Optional.of(move), cellValues, line, cursor, messages);
    }

    BoardPicture numbering(List<Cell> moves) {
        return new BoardPicture(board, last, advised, values, moves, cursor, messages);
    }

    /** Brackets show the last move, stars a winning line and angles the advised cell. */
    @Override
    public List<String> lines() {
        boolean ruled = Math.max(board.rules().width(), board.rules().height()) <= MOST_RULED;
        StringJoiner letters = new StringJoiner(ruled ? " " : "", MARGIN, "");
        StringJoiner rule = new StringJoiner("+");
        for (int x = 0; x < board.rules().width(); x++) {
            letters.add(Columns.left(" " + (char) ('a' + x), CELL_WIDTH));
            rule.add("-".repeat(CELL_WIDTH));
        }
        List<String> lines = new ArrayList<>(List.of(letters.toString().stripTrailing()));
        for (int y = 0; y < board.rules().height(); y++) {
            if (y > 0 && ruled) {
                lines.add(MARGIN + Style.FAINT.on(rule.toString()));
            }
            StringJoiner row = new StringJoiner(ruled ? Style.FAINT.on("|") : "", " " + (y + 1) + " ", "");
            for (int x = 0; x < board.rules().width(); x++) {
                Cell cell = new Cell(x, y);
                String frame = frame(cell);
                row.add(frame.charAt(0)
                        + Columns.left(board.markAt(cell).map(Marks::styled).orElseGet(() -> label(cell)), 2)
                        + frame.charAt(1));
            }
            lines.add(row.toString().stripTrailing());
        }
        return lines;
    }

    @Override
    public List<String> draw(Window room) {
        return BoardTiles.fitting(this, room).draw();
    }

    @Override
    public Picture still() {
        BoardPicture plain = withCursor(Optional.empty());
        return new Picture() {
            @Override
            public List<String> lines() {
                return plain.lines();
            }

            @Override
            public List<String> draw(Window room) {
                boolean shrinks = board.judge().isDecided() || !line.isEmpty();
                return plain.draw(shrinks ? room.withoutRows(Math.min(ROWS_FOR_THE_RESULT, room.rows() / 2)) : room);
            }
        };
    }

    /** The first arrow only brings up the cursor, so that a stray Enter never plays a move. */
    @Override
    public Optional<Picture> moved(int right, int down) {
        TicTacToeRules rules = board.rules();
        if (cursor.isEmpty()) {
            Cell start = advised.or(() -> last).orElse(new Cell(rules.width() / 2, rules.height() / 2));
            return Optional.of(withCursor(board.emptyCells().stream()
                    .min(Comparator.comparingInt(
                            cell -> Math.abs(cell.x() - start.x()) + Math.abs(cell.y() - start.y())))));
        }
        int x = cursor.get().x() + right;
        int y = cursor.get().y() + down;
        return Optional.of(rules.contains(x, y) ? withCursor(Optional.of(new Cell(x, y))) : this);
    }

    @Override
    public Optional<String> picked() {
        return cursor.map(Cell::toString);
    }

    @Override
    public Optional<String> clicked(Window room, int column, int row) {
        return BoardTiles.fitting(this, room).cellAt(column, row).map(Cell::toString);
    }

    boolean isWinning(Cell cell) {
        return board.judge() instanceof Outcome.Won won && won.cells().contains(cell);
    }

    /** The two characters that highlight a cell without colour. */
    String frame(Cell cell) {
        if (isWinning(cell)) {
            return "**";
        }
        return last.equals(Optional.of(cell)) ? "[]" : advised.equals(Optional.of(cell)) ? "><" : "  ";
    }

    /** What an empty cell shows. Cells lose their own numbers while a line is numbered, and after the game. */
    String label(Cell cell) {
        if (line.contains(cell)) {
            return String.valueOf(line.indexOf(cell) + 1);
        }
        if (values.containsKey(cell)) {
            return messages.name("letter", values.get(cell));
        }
        return line.isEmpty() && !board.judge().isDecided() && CellNotation.isNumbered(board.rules())
                ? String.valueOf(board.rules().indexOf(cell) + 1)
                : ".";
    }

    private BoardPicture withCursor(Optional<Cell> cell) {
        return new BoardPicture(board, last, advised, values, line, cell, messages);
    }
}
