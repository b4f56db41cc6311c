package games.yomi.bench;

import games.yomi.game.SearchOptions;
import games.yomi.game.Seed;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;

/**
 * Counts the positions of random games that normal effort solves, and times them.
 *
 * <p>Arguments: the number of games and then the boards, such as {@code 100 5x5,4 6x6,5}.
 */
public final class TicTacToeSolvedShare {
    private TicTacToeSolvedShare() {}

    public static void main(String[] args) {
        for (int i = 1; i < args.length; i++) {
            measure(args[i], Integer.parseInt(args[0]));
        }
    }

    private static void measure(String name, int games) {
        TicTacToeRules rules = BoardArgument.parse(name);
        TicTacToeSolver solver = new TicTacToeSolver(rules);
        Random random = new Seed(name).random("games");
        LongSummaryStatistics nanos = new LongSummaryStatistics();
        int solved = 0;
        for (int game = 0; game < games; game++) {
            TicTacToeBoard board = TicTacToeBoard.empty(rules);
            while (!board.judge().isDecided()) {
                long start = System.nanoTime();
                solved += solver.advise(board, SearchOptions.NORMAL).exact() ? 1 : 0;
                nanos.accept(System.nanoTime() - start);
                List<Cell> cells = board.emptyCells();
                board = board.place(cells.get(random.nextInt(cells.size())));
            }
        }
        System.out.printf(
                "%s: %d of %d positions solved, mean %.1f ms, slowest %.0f ms%n",
                name, solved, nanos.getCount(), nanos.getAverage() / 1e6, nanos.getMax() / 1e6);
    }
}
