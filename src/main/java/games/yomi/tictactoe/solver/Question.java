package games.yomi.tictactoe.solver;

/** Can the attacker, with these lines against those, complete one within {@code horizon} moves of its own? */
record Question(OpenLines attack, OpenLines defence, boolean attackerMoves, int horizon) {
    /** A horizon beyond the end of any game. */
    static final int NO_HORIZON = Long.SIZE;
}
