package games.yomi.game;

/**
 * One entry in a game's record.
 *
 * @param move the move in its game's notation; empty for the other kinds
 */
public record Action(Kind kind, String move) {
    public static final Action HINT = new Action(Kind.HINT, "");
    public static final Action UNDO = new Action(Kind.UNDO, "");
    public static final Action GIVEUP = new Action(Kind.GIVEUP, "");

    public enum Kind {
        MOVE,
        HINT,
        UNDO,
        GIVEUP
    }

    public static Action move(String move) {
        return new Action(Kind.MOVE, move);
    }

    /** The state after this action, or a refusal. */
    public <S extends GameState<S>> S applyTo(S state) {
        if (state.isOver()) {
            throw GameReason.GAME_OVER.refuse();
        }
        return switch (kind) {
            case MOVE -> state.play(move);
            case HINT -> state;
            case UNDO -> state.undo();
            case GIVEUP -> state.giveUp();
        };
    }
}
