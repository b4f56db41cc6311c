package games.yomi.console.archive;

import games.yomi.game.Reason;

/** Why there is no game to open. */
public enum ArchiveReason implements Reason {
    NO_SUCH_GAME,
    NOTHING_TO_RESUME,
    NOTHING_TO_REVIEW,
    ALREADY_FINISHED,
    NOT_FINISHED
}
