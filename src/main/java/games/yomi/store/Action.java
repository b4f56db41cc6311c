package games.yomi.store;

import games.yomi.game.Names;
import java.util.Optional;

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

    /** The action that {@link #toString} wrote; empty for any other text. */
    static Optional<Action> parse(String text) {
        String[] words = text.split(" ", 2);
        return Names.find(Kind.class, words[0])
                .filter(kind -> (kind == Kind.MOVE) == (words.length == 2))
                .map(kind -> new Action(kind, words.length == 2 ? words[1] : ""));
    }

    @Override
    public String toString() {
        return move.isEmpty() ? Names.of(kind) : Names.of(kind) + " " + move;
    }
}
