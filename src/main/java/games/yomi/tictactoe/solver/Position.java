package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.proof.OpenLines;

/** A board as the side to move sees it. Cells and moves are sets, with one bit for each cell. */
final class Position {
    private final TicTacToeRules rules;
    private final long[] lines;
    private final long mover;
    private final long opponent;
    private final OpenLines moverLines;
    private final OpenLines opponentLines;

    Position(TicTacToeBoard board, long[] lines) {
        this(
                board.rules(),
                lines,
                board.cellSet(board.turn()),
                board.cellSet(board.turn().other()));
    }

    private Position(TicTacToeRules rules, long[] lines, long mover, long opponent) {
        this.rules = rules;
        this.lines = lines;
        this.mover = mover;
        this.opponent = opponent;
        this.moverLines = OpenLines.of(lines, mover, opponent);
        this.opponentLines = OpenLines.of(lines, opponent, mover);
    }

    long mover() {
        return mover;
    }

    long opponent() {
        return opponent;
    }

    OpenLines moverLines() {
        return moverLines;
    }

    OpenLines opponentLines() {
        return opponentLines;
    }

    long empty() {
        return (-1L >>> (Long.SIZE - rules.cellCount())) & ~(mover | opponent);
    }

    int emptyCount() {
        return Long.bitCount(empty());
    }

    /** The moves that complete a line. */
    long wins() {
        return moverLines.winningCells();
    }

    /** The cells where the opponent would complete a line. */
    long threats() {
        return opponentLines.winningCells();
    }

    /** The moves that the next turn dictates: a win, else a block, else any move. */
    long urgentMoves() {
        if (wins() != 0) {
            return wins();
        }
        return threats() != 0 ? threats() : empty();
    }

    /** The moves that make two threats and leave the opponent none. */
    long forks() {
        return switch (Long.bitCount(threats())) {
            case 0 -> moverLines.forkCells();
            case 1 -> moverLines.forkCells() & threats();
            default -> 0;
        };
    }

    Position after(long move) {
        return new Position(rules, lines, opponent, mover | move);
    }

    Position passed() {
        return after(0);
    }

    long moveAt(Cell cell) {
        return 1L << rules.indexOf(cell);
    }

    /** The first of these moves in reading order. */
    Cell firstOf(long moves) {
        return rules.cellAt(Long.numberOfTrailingZeros(moves));
    }
}
