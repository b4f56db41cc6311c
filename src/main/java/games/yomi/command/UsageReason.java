package games.yomi.command;

import games.yomi.game.Reason;

/** Why a command line is refused. */
public enum UsageReason implements Reason {
    UNKNOWN_FLAG,
    BOARD_LIKE_A_FLAG,
    MISTYPED_FLAG,
    UNEXPECTED_ARGUMENT,
    MISSING_VALUE,
    REPEATED_FLAG,
    NOT_ONE_OF,
    NOT_A_NUMBER,
    BAD_VALUE,
    NOT_POSITIVE,
    FLAGS_CONFLICT,
    FLAG_NEEDS,
    FLAG_BEFORE_COMMAND,
    UNGUESSABLE_SECRETS,
    NO_GAME_CHOSEN,
    NO_POSITION,
    UNDECODED_TEXT,
    BAD_FOLDER,
    CANNOT_WRITE;

    /** The flag's value, or a refusal if it is below 1. */
    public static int positive(String flag, int value) {
        if (value < 1) {
            throw NOT_POSITIVE.refuse(flag);
        }
        return value;
    }

    @Override
    public boolean isFailure() {
        return this == CANNOT_WRITE;
    }
}
