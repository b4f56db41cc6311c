package games.yomi.tictactoe;

import games.yomi.game.Side;

/** The two sides. {@code O} moves first. */
public enum Mark {
    O,
    X;

    public static Mark of(Side side) {
        return side == Side.FIRST ? O : X;
    }

    public Side side() {
        return this == O ? Side.FIRST : Side.SECOND;
    }

    public Mark other() {
        return this == O ? X : O;
    }
}
