package games.yomi.bench;

import games.yomi.game.Level;
import games.yomi.game.Seed;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Opponent;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import java.util.Random;

/**
 * Plays seeded games of level best against level normal, with sides alternating.
 *
 * <p>Arguments: the board and the number of games, such as {@code 8x8,5 200}.
 */
public final class TicTacToeSeries {
    private TicTacToeSeries() {}

    public static void main(String[] args) {
        TicTacToeRules rules = BoardArgument.parse(args[0]);
        int games = Integer.parseInt(args[1]);
        int won = 0;
        int lost = 0;
        for (int game = 0; game < games; game++) {
            Mark best = game % 2 == 0 ? Mark.O : Mark.X;
            Random random = new Seed(String.valueOf(game)).random("match");
            if (play(rules, best, random) instanceof Outcome.Won outcome) {
                won += outcome.winner() == best ? 1 : 0;
                lost += outcome.winner() == best ? 0 : 1;
            }
        }
        System.out.printf("%s: best won %d, drew %d and lost %d%n", args[0], won, games - won - lost, lost);
    }

    private static Outcome play(TicTacToeRules rules, Mark best, Random random) {
        TicTacToeSolver solver = new TicTacToeSolver(rules);
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        while (!board.judge().isDecided()) {
            Level level = board.turn() == best ? Level.BEST : Level.NORMAL;
            board = board.place(new Opponent(solver, level).move(board, random));
        }
        return board.judge();
    }
}
