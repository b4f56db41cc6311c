package games.yomi.game;

/** The two sides of a game, in the order that they move. */
public enum Side {
    FIRST,
    SECOND;

    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }

    public int number() {
        return this == FIRST ? 1 : 2;
    }
}
