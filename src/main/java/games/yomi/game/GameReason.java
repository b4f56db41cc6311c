package games.yomi.game;

/** Refusals that any game or prompt can make. */
public enum GameReason implements Reason {
    GAME_OVER,
    NO_UNDO,
    NOTHING_TO_UNDO,
    LINE_TOO_LONG,
    NOT_UTF8,
    KANA,
    UNKNOWN_COMMAND,
    NOT_A_CHOICE,
    NOT_A_NEXT_STEP,
    SECRETS_DIFFER;

    public static RefusedException unknownCommand(String typed) {
        return UNKNOWN_COMMAND.refuse(typed, 0, "");
    }

    public static RefusedException mistypedCommand(String typed, String meant) {
        return UNKNOWN_COMMAND.refuse(typed, 1, meant);
    }

    /** A command of another game or mode. */
    public static RefusedException commandNotHere() {
        return UNKNOWN_COMMAND.refuse("", 2, "");
    }
}
