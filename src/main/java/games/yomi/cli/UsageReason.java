package games.yomi.cli;

import games.yomi.game.Reason;

/** Why a command line is refused. */
public enum UsageReason implements Reason {
    UNKNOWN_FLAG,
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
    UNDECODED_TEXT
}
