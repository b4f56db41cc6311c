package games.yomi.tictactoe.solver.proof;

/** Can the attacker force a line within {@code horizon} moves of its own? Each side is the set of cells it holds. */
public record Question(long attacker, long defender, boolean attackerMoves, int horizon) {
    /** A horizon beyond the end of any game. */
    public static final int NO_HORIZON = Long.SIZE;
}
