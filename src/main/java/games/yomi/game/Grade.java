package games.yomi.game;

/** A review's verdict on one move. */
public enum Grade {
    BEST,
    GOOD,
    INACCURACY,
    MISTAKE,
    BLUNDER,
    UNKNOWN
}
