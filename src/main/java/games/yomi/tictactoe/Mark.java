package games.yomi.tictactoe;

/** The two sides. {@code O} moves first. */
public enum Mark {
    O,
    X;

    public Mark other() {
        return this == O ? X : O;
    }
}
