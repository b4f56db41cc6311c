package games.yomi.tictactoe.solver;

/** What a position is worth to the side to move, under best play by both sides. */
public enum Value {
    WIN,
    DRAW,
    LOSS,
    /** The search proved none of the others. */
    UNKNOWN
}
