package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Boards for the engine's tests. */
public final class Boards {
    private Boards() {}

    /** Every size with every line length. */
    public static List<TicTacToeRules> everyShape() {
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
     * An undecided board with so many empty cells, or as near to that as random play gets.
     *
     * <p>It avoids leaving a win on the spot where it can, as such a board would need no search.
     */
    public static TicTacToeBoard random(TicTacToeRules rules, int emptyCells, Random random) {
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        while (board.emptyCells().size() > emptyCells) {
            List<Cell> cells = new ArrayList<>(board.emptyCells());
            cells.removeAll(board.winningCells(board.turn()));
            if (cells.isEmpty()) {
                break;
            }
            Collections.shuffle(cells, random);
            List<Cell> threats = board.winningCells(board.turn().other());
            board = board.place(
                    cells.stream().filter(threats::contains).findFirst().orElse(cells.get(0)));
        }
        return board;
    }
}
