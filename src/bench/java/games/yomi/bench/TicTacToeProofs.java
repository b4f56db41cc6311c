package games.yomi.bench;

import games.yomi.game.Effort;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;

/**
 * Proves an empty board again and again in one JVM. Only compiled code carries over from one proof to the next.
 *
 * <p>Arguments: the board, the number of proofs and the number of threads, such as {@code 7x7,5 10 1}.
 */
public final class TicTacToeProofs {
    private TicTacToeProofs() {}

    public static void main(String[] args) {
        TicTacToeRules rules = BoardArgument.parse(args[0]);
        SearchOptions options = new SearchOptions(Effort.PROVE, Integer.parseInt(args[2]), Progress.NONE);
        for (int proof = 1; proof <= Integer.parseInt(args[1]); proof++) {
            long start = System.nanoTime();
            Value value = new TicTacToeSolver(rules)
                    .advise(TicTacToeBoard.empty(rules), options)
                    .value();
            System.out.printf("%s proof %d: %s in %.3f s%n", args[0], proof, value, (System.nanoTime() - start) / 1e9);
        }
    }
}
