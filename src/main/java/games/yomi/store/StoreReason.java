package games.yomi.store;

import games.yomi.game.Reason;

/** Why a saved game cannot be opened. */
public enum StoreReason implements Reason {
    DAMAGED_FILE,
    NEWER_FORMAT,
    FILE_TOO_LARGE,
    UNREADABLE_FILE,
    GAME_IN_USE
}
