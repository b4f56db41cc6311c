package games.yomi.tictactoe.solver;

import games.yomi.game.Level;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import java.util.List;
import java.util.Random;

/** The computer as a player. */
public final class Opponent {
    private static final int HARD_WIN_HORIZON = 3;
    // Enough to answer an open three, which wins in two moves. A deeper plan beats this level.
    private static final int HARD_LOSS_HORIZON = 2;
    // With less it plays for a draw, and with more it loses too often to level normal.
    private static final int HARD_OWN_LINE_WEIGHT = 2;

    private final Level level;

    public Opponent(Level level) {
        this.level = level;
    }

    /** A move on an undecided board, drawn from those that this level likes equally. */
    public Cell move(TicTacToeBoard board, Random random) {
        List<Cell> choices = board.rules().cellsOf(choices(board));
        return choices.get(random.nextInt(choices.size()));
    }

    private long choices(TicTacToeBoard board) {
        Position position = Position.of(board);
        return switch (level) {
            case EASY -> position.wins() != 0 ? position.wins() : position.empty();
            case NORMAL -> position.ranking(1).good(position.urgentMoves());
            case HARD -> hardMoves(position);
            case BEST -> TicTacToeSolver.bestMoves(board);
        };
    }

    /** The quickest wins within its horizon, or else the well-ranked moves after which it sees no loss. */
    private static long hardMoves(Position position) {
        Ranking ranking = position.ranking(HARD_OWN_LINE_WEIGHT);
        RootMoves rootMoves = new RootMoves(position, ranking, new Prover());
        long wins = rootMoves.quickestWins(HARD_WIN_HORIZON, Prover.UNLIMITED);
        if (wins != 0) {
            return wins;
        }
        for (long move : rootMoves.distinct(rootMoves.lossUnknown())) {
            rootMoves.losesWithin(move, HARD_LOSS_HORIZON, Prover.UNLIMITED);
        }
        long defences = position.empty() & ~rootMoves.losing();
        return ranking.good(defences != 0 ? defences : position.urgentMoves());
    }
}
