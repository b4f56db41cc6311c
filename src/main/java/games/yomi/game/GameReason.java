package games.yomi.game;

/** Refusals that any game can make. */
public enum GameReason implements Reason {
    GAME_OVER,
    NO_UNDO,
    NOTHING_TO_UNDO
}
