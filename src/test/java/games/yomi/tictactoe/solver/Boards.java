package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Boards for the engine's tests. */
final class Boards {
    private Boards() {}

    /** Every size with every line length. */
    static List<TicTacToeRules> everyShape() {
        List<TicTacToeRules> shapes = new ArrayList<>();
        for (int width = TicTacToeRules.MIN_SIDE; width <= TicTacToeRules.MAX_SIDE; width++) {
            for (int height = TicTacToeRules.MIN_SIDE; height <= TicTacToeRules.MAX_SIDE; height++) {
                for (int line = TicTacToeRules.MIN_SIDE; line <= Math.max(width, height); line++) {
                    shapes.add(new TicTacToeRules(width, height, line));
                }
            }
        }
        return shapes;
    }

    static Cell cell(String name) {
        return new Cell(name.charAt(0) - 'a', name.charAt(1) - '1');
    }

    /** The board after moves such as {@code "b2 a1"}. */
    static TicTacToeBoard after(TicTacToeRules rules, String moves) {
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        for (int i = 0; i < moves.length(); i += 3) {
            board = board.place(cell(moves.substring(i)));
        }
        return board;
    }

    /**
     * An undecided board with so many empty cells, or as near to that as play gets without a win.
     *
     * <p>So that it needs a real search, the marks tend to leave one area open and to avoid making threats.
     */
    static TicTacToeBoard random(TicTacToeRules rules, int emptyCells, Random random) {
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        List<Cell> cells = outsideIn(board, random);
        while (cells.size() > emptyCells) {
            Optional<Cell> move = quietest(board, cells);
            if (move.isEmpty()) {
                break;
            }
            board = board.place(move.get());
            cells.remove(move.get());
        }
        return board;
    }

    private static List<Cell> outsideIn(TicTacToeBoard board, Random random) {
        List<Cell> cells = new ArrayList<>(board.emptyCells());
        Cell focus = cells.get(random.nextInt(cells.size()));
        Map<Cell, Double> distances = new HashMap<>();
        for (Cell cell : cells) {
            distances.put(cell, Math.hypot(cell.x() - focus.x(), cell.y() - focus.y()) + 3 * random.nextDouble());
        }
        cells.sort(Comparator.<Cell, Double>comparing(distances::get).reversed());
        return cells;
    }

    /** A block if one is due, else the first move that makes no threat, else any that does not win. */
    private static Optional<Cell> quietest(TicTacToeBoard board, List<Cell> cells) {
        List<Cell> wins = board.winningCells(board.turn());
        Stream<Cell> blocks = board.winningCells(board.turn().other()).stream();
        Stream<Cell> quiet = cells.stream()
                .filter(cell -> board.place(cell).winningCells(board.turn()).isEmpty());
        return Stream.concat(Stream.concat(blocks, quiet), cells.stream())
                .filter(cell -> !wins.contains(cell))
                .findFirst();
    }
}
