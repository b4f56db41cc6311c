package games.yomi.tictactoe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The size of the board, and how many marks in a row win. */
public record TicTacToeRules(int width, int height, int line) {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 8;
    public static final TicTacToeRules STANDARD = withUsualLine(MIN_SIDE, MIN_SIDE);

    public TicTacToeRules {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw TicTacToeReason.SIZE_OUT_OF_RANGE.refuse(width, height, MIN_SIDE, MAX_SIDE);
        }
        if (line < MIN_SIDE || line > Math.max(width, height)) {
            throw TicTacToeReason.LINE_OUT_OF_RANGE.refuse(line, MIN_SIDE, Math.max(width, height));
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

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
    }

    /** A cell's number in reading order, from zero. */
    public int indexOf(Cell cell) {
        return cell.y() * width + cell.x();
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
        long[] lines = new long[4 * cellCount()];
        int count = 0;
        for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            for (int start = 0; start < cellCount(); start++) {
                Cell first = cellAt(start);
                if (contains(new Cell(first.x() + step[0] * (line - 1), first.y() + step[1] * (line - 1)))) {
                    for (int i = 0; i < line; i++) {
                        lines[count] |= 1L << (start + i * (step[1] * width + step[0]));
                    }
                    count++;
                }
            }
        }
        return Arrays.copyOf(lines, count);
    }
}
