package games.yomi.tictactoe.solver.proof;

/** Can the attacker, with these lines against those, complete one within {@code horizon} moves of its own? */
public record Question(OpenLines attack, OpenLines defence, boolean attackerMoves, int horizon) {
    /** A horizon beyond the end of any game. */
    public static final int NO_HORIZON = Long.SIZE;
}
