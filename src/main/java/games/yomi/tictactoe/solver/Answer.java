package games.yomi.tictactoe.solver;

/** The answer to a {@link Question}. */
enum Answer {
    WIN,
    /** The defender draws, wins, or lasts beyond the horizon. */
    NO_WIN,
    /** The allowance of work ran out. */
    UNKNOWN
}
