package games.yomi.game;

/** How a game ended for one player. */
public enum Result {
    WON,
    DRAWN,
    LOST
}
