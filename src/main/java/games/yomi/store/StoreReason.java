package games.yomi.store;

import games.yomi.game.Reason;

/** Why there is no saved game to open. */
public enum StoreReason implements Reason {
    DAMAGED_FILE,
    NEWER_FORMAT,
    FILE_TOO_LARGE,
    UNREADABLE_FILE,
    GAME_IN_USE,
    NO_SUCH_GAME,
    BAD_ID,
    NOTHING_TO_RESUME,
    NOTHING_TO_REVIEW,
    ALREADY_FINISHED,
    NOT_FINISHED;

    @Override
    public boolean isFailure() {
        return this == UNREADABLE_FILE || this == GAME_IN_USE;
    }
}
