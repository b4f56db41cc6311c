package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A board with its coordinates. Brackets show the last move, stars a winning line and angles the cursor, so colour is
 * never the only signal.
 *
 * @param values what playing each empty cell leads to, where a hint proved it
 */
record BoardPicture(
        TicTacToeBoard board, Optional<Cell> last, Map<Cell, Value> values, Optional<Cell> cursor, Messages messages)
        implements Picture {
    private static final int MARGIN = 3;
    private static final int CELL_WIDTH = 4;

    // Taller boards go without rules between their cells, to fit a small window.
    private static final int MOST_RULED = 4;

    static BoardPicture of(TicTacToeGame game, Messages messages) {
        Optional<Cell> last = game.moves().isEmpty() ? Optional.empty() : Optional.of(Lists.last(game.moves()));
        return new BoardPicture(game.board(), last, Map.of(), Optional.empty(), messages);
    }

    BoardPicture showing(Map<Cell, Value> cellValues) {
        return new BoardPicture(board, last, cellValues, cursor, messages);
    }

    @Override
    public List<String> lines() {
        List<Cell> winning = board.judge() instanceof Outcome.Won won ? won.cells() : List.of();
        StringJoiner letters = new StringJoiner(isRuled() ? " " : "", " ".repeat(MARGIN), "");
        StringJoiner rule = new StringJoiner("+");
        for (int x = 0; x < board.rules().width(); x++) {
            letters.add(Columns.left(" " + (char) ('a' + x), CELL_WIDTH));
            rule.add("-".repeat(CELL_WIDTH));
        }
        List<String> lines = new ArrayList<>(List.of(letters.toString().stripTrailing()));
        for (int y = 0; y < board.rules().height(); y++) {
            if (y > 0 && isRuled()) {
                lines.add(" ".repeat(MARGIN) + Style.FAINT.on(rule.toString()));
            }
            StringJoiner row = new StringJoiner(isRuled() ? Style.FAINT.on("|") : "", " " + (y + 1) + " ", "");
            for (int x = 0; x < board.rules().width(); x++) {
                row.add(cell(new Cell(x, y), winning));
            }
            lines.add(row.toString().stripTrailing());
        }
        return lines;
    }

    @Override
    public List<String> draw(Window room) {
        List<String> lines = lines();
        boolean justStarted = board.emptyCells().size() >= board.rules().cellCount() - 1;
        return justStarted && lines.size() < room.rows()
                ? Lists.append(
                        lines, messages.faint("tictactoe.keys", board.rules().line()))
                : lines;
    }

    @Override
    public Picture still() {
        return Picture.of(lines());
    }

    /** The first arrow only brings up the cursor, so that a stray Enter never plays a move. */
    @Override
    public Optional<Picture> moved(int right, int down) {
        TicTacToeRules rules = board.rules();
        if (cursor.isPresent()
                && !rules.contains(cursor.get().x() + right, cursor.get().y() + down)) {
            return Optional.of(this);
        }
        Cell next = cursor.map(at -> new Cell(at.x() + right, at.y() + down))
                .orElseGet(() -> emptyCellNearest(last.orElse(new Cell(rules.width() / 2, rules.height() / 2))));
        return Optional.of(new BoardPicture(board, last, values, Optional.of(next), messages));
    }

    @Override
    public Optional<String> picked() {
        return cursor.map(Cell::toString);
    }

    @Override
    public Optional<String> clicked(Window room, int column, int row) {
        int rule = isRuled() ? 1 : 0;
        int across = column - MARGIN;
        int down = row - 1;
        int x = Math.floorDiv(across, CELL_WIDTH + rule);
        int y = Math.floorDiv(down, 1 + rule);
        boolean onRule = across % (CELL_WIDTH + rule) == CELL_WIDTH || down % (1 + rule) != 0;
        return !onRule && board.rules().contains(x, y) ? Optional.of(new Cell(x, y).toString()) : Optional.empty();
    }

    private Cell emptyCellNearest(Cell target) {
        return Collections.min(
                board.emptyCells(),
                Comparator.comparingInt(cell -> Math.abs(cell.x() - target.x()) + Math.abs(cell.y() - target.y())));
    }

    private boolean isRuled() {
        return Math.max(board.rules().width(), board.rules().height()) <= MOST_RULED;
    }

    private String cell(Cell cell, List<Cell> winning) {
        String content = Columns.left(content(cell), CELL_WIDTH - 2);
        if (cursor.isPresent() && cursor.get().equals(cell)) {
            return Style.SELECTED.on(">" + Style.strip(content) + "<");
        }
        if (winning.contains(cell)) {
            return Style.GOOD.on("*") + content + Style.GOOD.on("*");
        }
        return last.isPresent() && last.get().equals(cell) ? "[" + content + "]" : " " + content + " ";
    }

    private String content(Cell cell) {
        Optional<Mark> mark = board.markAt(cell);
        if (mark.isPresent()) {
            return Marks.styled(mark.get());
        }
        Value value = values.getOrDefault(cell, Value.UNKNOWN);
        return switch (value) {
            case WIN -> Style.GOOD.on(messages.name("letter", value));
            case DRAW -> messages.name("letter", value);
            case LOSS -> Style.BAD.on(messages.name("letter", value));
            case UNKNOWN ->
                Style.FAINT.on(
                        CellNotation.isNumbered(board.rules())
                                ? String.valueOf(board.rules().indexOf(cell) + 1)
                                : ".");
        };
    }
}
