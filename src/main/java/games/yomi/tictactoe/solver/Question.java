package games.yomi.tictactoe.solver;

/** Can the attacker force a line within {@code horizon} moves of its own? Each side is given by its open lines. */
record Question(OpenLines attack, OpenLines defence, boolean attackerMoves, int horizon) {
    /** A horizon beyond the end of any game. */
    static final int NO_HORIZON = Long.SIZE;

    enum Answer {
        WIN,
        /** The defender draws, wins, or lasts beyond the horizon. */
        NO_WIN,
        /** The allowance of work ran out. */
        UNKNOWN
    }
}
