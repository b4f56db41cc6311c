package games.yomi.tictactoe.solver;

/** Why a move is advised, in terms that a player can check on the board. */
public enum Motive {
    /** It completes a line. */
    WINS,
    /** It takes a cell where the opponent would complete a line. */
    BLOCKS,
    /** It threatens to complete a line in two different cells. */
    FORKS,
    /** The opponent could fork next, and after this move cannot. */
    PREVENTS_FORK,
    KEEPS_WIN,
    HOLDS_DRAW,
    DELAYS_LOSS,
    /** Nothing is proved, and this is the search's best guess. */
    STRONGEST_FOUND;

    static Motive of(Position position, long move, Value value) {
        if ((move & position.wins()) != 0) {
            return WINS;
        }
        if ((move & position.threats()) != 0) {
            return BLOCKS;
        }
        if ((move & position.forks()) != 0) {
            return FORKS;
        }
        Position afterPass = position.after(0);
        boolean preventsFork = afterPass.forks() != 0 && position.after(move).forks() == 0;
        return switch (value) {
            case WIN -> KEEPS_WIN;
            case LOSS -> DELAYS_LOSS;
            case DRAW -> preventsFork ? PREVENTS_FORK : HOLDS_DRAW;
            case UNKNOWN -> preventsFork ? PREVENTS_FORK : STRONGEST_FOUND;
        };
    }
}
