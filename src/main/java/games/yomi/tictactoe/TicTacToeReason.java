package games.yomi.tictactoe;

import games.yomi.game.Reason;

/** Why tic-tac-toe refuses rules, a board or a move. */
public enum TicTacToeReason implements Reason {
    SIZE_OUT_OF_RANGE,
    LINE_OUT_OF_RANGE,
    OFF_BOARD,
    OCCUPIED,
    BOARD_FINISHED,
    BOTH_HAVE_LINES,
    NOT_A_CELL,
    AMBIGUOUS_CELL,
    NOT_A_SIZE,
    NOT_A_MARK,
    UNEVEN_ROWS,
    WRONG_SIZE,
    NOT_A_BOARD,
    AMBIGUOUS_SPACES,
    WRONG_TURN,
    NEEDS_MOVES,
    NEEDS_SIZE
}
