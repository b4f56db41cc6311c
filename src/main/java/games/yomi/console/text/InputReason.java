package games.yomi.console.text;

import games.yomi.game.Reason;

/** Why a line is refused before any game looks at it. */
public enum InputReason implements Reason {
    LINE_TOO_LONG,
    NOT_UTF8,
    KANA,
    UNKNOWN_COMMAND,
    NOT_A_CHOICE,
    NOT_YES_OR_NO,
    SECRETS_DIFFER
}
