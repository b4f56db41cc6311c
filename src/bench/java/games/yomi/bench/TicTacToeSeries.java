package games.yomi.bench;

import games.yomi.game.Level;
import games.yomi.game.Seed;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Opponent;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Plays seeded games of one level against another, with sides alternating.
 *
 * <p>Arguments: the board, the number of games and the two levels, such as {@code 8x8,5 200 BEST NORMAL}.
 */
public final class TicTacToeSeries {
    private TicTacToeSeries() {}

    public static void main(String[] args) {
        measure(args[0], Integer.parseInt(args[1]), Level.valueOf(args[2]), Level.valueOf(args[3]));
    }

    static void matches() {
        for (String board : List.of("7x7,5", "8x8,5")) {
            measure(board, 200, Level.BEST, Level.NORMAL);
        }
    }

    /** Plays each level against the one below it. */
    static void ladder() {
        for (String board : List.of("5x5,4", "8x8,5")) {
            measure(board, 200, Level.NORMAL, Level.EASY);
            measure(board, 200, Level.HARD, Level.NORMAL);
            measure(board, 50, Level.BEST, Level.HARD);
        }
    }

    private static void measure(String board, int games, Level level, Level rival) {
        TicTacToeRules rules = BoardArgument.parse(board);
        int won = 0;
        int lost = 0;
        for (int game = 0; game < games; game++) {
            Mark mark = game % 2 == 0 ? Mark.O : Mark.X;
            Random random = new Seed(String.valueOf(game)).random("match");
            if (play(rules, Map.of(mark, level, mark.other(), rival), random) instanceof Outcome.Won outcome) {
                won += outcome.winner() == mark ? 1 : 0;
                lost += outcome.winner() == mark ? 0 : 1;
            }
        }
        System.out.printf(
                "%s: %s against %s won %d, drew %d and lost %d%n", board, level, rival, won, games - won - lost, lost);
    }

    private static Outcome play(TicTacToeRules rules, Map<Mark, Level> levels, Random random) {
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        while (!board.judge().isDecided()) {
            board = board.place(new Opponent(levels.get(board.turn())).move(board, random));
        }
        return board.judge();
    }
}
