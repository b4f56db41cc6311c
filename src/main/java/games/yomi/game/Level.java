package games.yomi.game;

/** How well the computer plays. */
public enum Level {
    EASY,
    NORMAL,
    HARD,
    BEST
}
