package games.yomi.tictactoe.solver.proof;

/** The answer to a {@link Question}. */
public enum Verdict {
    WIN,
    /** The defender draws, wins, or lasts beyond the horizon. */
    NO_WIN,
    /** The allowance of work ran out. */
    UNKNOWN
}
