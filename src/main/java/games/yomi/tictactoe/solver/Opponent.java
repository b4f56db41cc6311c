package games.yomi.tictactoe.solver;

import games.yomi.game.Level;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import java.util.List;
import java.util.Random;

/** The computer as a player. */
public final class Opponent {
    private final TicTacToeSolver solver;
    private final Level level;

    public Opponent(TicTacToeSolver solver, Level level) {
        this.solver = solver;
        this.level = level;
    }

    /** A move on an undecided board, drawn from those that this level likes equally. */
    public Cell move(TicTacToeBoard board, Random random) {
        List<Cell> choices = board.rules().cellsOf(choices(board));
        return choices.get(random.nextInt(choices.size()));
    }

    private long choices(TicTacToeBoard board) {
        Position position = solver.positionOf(board);
        return switch (level) {
            case EASY -> position.wins() != 0 ? position.wins() : position.empty();
            case NORMAL -> position.ranking(1).good(position.urgentMoves());
            case HARD -> HardLevel.moves(position);
            case BEST -> solver.bestMoves(board);
        };
    }
}
