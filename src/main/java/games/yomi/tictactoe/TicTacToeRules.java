package games.yomi.tictactoe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The size of the board, and how many marks in a row win. */
public record TicTacToeRules(int width, int height, int line) {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 8;
    public static final int MIN_LINE = 3;
    public static final TicTacToeRules STANDARD = withUsualLine(MIN_SIDE, MIN_SIDE);

    private static final List<Direction> DIRECTIONS =
            List.of(new Direction(1, 0), new Direction(0, 1), new Direction(1, 1), new Direction(-1, 1));

    public TicTacToeRules {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw TicTacToeReason.SIZE_OUT_OF_RANGE.refuse(width, height, MIN_SIDE, MAX_SIDE);
        }
        if (line < MIN_LINE || line > Math.max(width, height)) {
            throw TicTacToeReason.LINE_OUT_OF_RANGE.refuse(line, MIN_LINE, Math.max(width, height));
        }
    }

    public static TicTacToeRules withUsualLine(int width, int height) {
        int line = switch (Math.min(width, height)) {
            case 3 -> 3;
            case 4, 5 -> 4;
            default -> 5;
        };
        return new TicTacToeRules(width, height, line);
    }

    public int cellCount() {
        return width * height;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** A cell's number in reading order, from zero. */
    public int indexOf(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public Cell lastCell() {
        return new Cell(width - 1, height - 1);
    }

    public Cell cellAt(int index) {
        return new Cell(index % width, index / width);
    }

    /** The cells of a set that has one bit for each {@link #indexOf index}, in reading order. */
    public List<Cell> cellsOf(long set) {
        List<Cell> cells = new ArrayList<>();
        for (long rest = set; rest != 0; rest &= rest - 1) {
            cells.add(cellAt(Long.numberOfTrailingZeros(rest)));
        }
        return List.copyOf(cells);
    }

    /** Every shortest winning line, as a set with one bit for each {@link #indexOf index}. */
    public long[] lines() {
        long[] lines = new long[DIRECTIONS.size() * cellCount()];
        int count = 0;
        for (Direction direction : DIRECTIONS) {
            for (int start = 0; start < cellCount(); start++) {
                Cell first = cellAt(start);
                if (contains(first.x() + direction.dx * (line - 1), first.y() + direction.dy * (line - 1))) {
                    lines[count++] = lineFrom(first, direction);
                }
            }
        }
        return Arrays.copyOf(lines, count);
    }

    private long lineFrom(Cell first, Direction direction) {
        long cells = 0;
        for (int step = 0; step < line; step++) {
            cells |= 1L << indexOf(direction.from(first, step));
        }
        return cells;
    }

    private record Direction(int dx, int dy) {
        Cell from(Cell start, int steps) {
            return new Cell(start.x() + dx * steps, start.y() + dy * steps);
        }
    }
}
