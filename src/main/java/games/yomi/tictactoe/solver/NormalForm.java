package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.List;

/**
 * The one image of a board that stands for all its rotations and reflections. It is at least as wide as it is high.
 *
 * <p>A search with a limited budget can succeed on a board and fail on its mirror image. Searching only the normal form
 * makes play the same in every orientation.
 */
record NormalForm(TicTacToeBoard board, Orientation orientation) {
    static NormalForm of(TicTacToeBoard board) {
        TicTacToeRules rules = board.rules();
        List<Orientation> orientations = Orientation.withWidth(rules, Math.max(rules.width(), rules.height()));
        NormalForm least = new NormalForm(board, orientations.get(0));
        for (Orientation orientation : orientations) {
            NormalForm image = new NormalForm(board, orientation);
            least = image.isBefore(least) ? image : least;
        }
        return least;
    }

    TicTacToeRules rules() {
        TicTacToeRules real = board.rules();
        return new TicTacToeRules(
                Math.max(real.width(), real.height()), Math.min(real.width(), real.height()), real.line());
    }

    long cellSet(Mark mark) {
        return fromReal(board.cellSet(mark));
    }

    Position position() {
        return Position.of(
                rules().lines(), cellSet(board.turn()), cellSet(board.turn().other()), fromReal(board.emptySet()));
    }

    long fromReal(long cells) {
        return orientation.apply(cells);
    }

    long toReal(long cells) {
        return orientation.undo(cells);
    }

    private boolean isBefore(NormalForm other) {
        int byNoughts = Long.compareUnsigned(cellSet(Mark.O), other.cellSet(Mark.O));
        return byNoughts != 0 ? byNoughts < 0 : Long.compareUnsigned(cellSet(Mark.X), other.cellSet(Mark.X)) < 0;
    }
}
