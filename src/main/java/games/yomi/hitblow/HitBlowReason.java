package games.yomi.hitblow;

import games.yomi.game.Reason;

/** Why hit and blow refuses rules, a code or a score. */
public enum HitBlowReason implements Reason {
    DIGITS_OUT_OF_RANGE,
    SYMBOLS_OUT_OF_RANGE,
    NEGATIVE_TRIES,
    NO_POSSIBLE_SECRET,
    TOO_MANY_SECRETS,
    NOT_A_DIGIT,
    WRONG_LENGTH,
    DIGIT_OUT_OF_RANGE,
    REPEATED_DIGIT,
    NEGATIVE_NUMBER,
    ALREADY_GUESSED,
    NOT_A_SCORE,
    IMPOSSIBLE_SCORE,
    CONFLICTING_CLUES,
    NOT_A_CLUE,
    NOT_A_PAIR,
    ALREADY_SOLVED,
    NO_HINT_YET,
    SECRET_REPEATS,
    CONTRADICTS_CLUE,
    BAD_ALPHABET,
    ALPHABET_SPELLS_COMMAND,
    NOT_A_SYMBOL,
    NOT_A_NOTE,
    NOT_A_PLACE,
    NOT_A_DATE,
    FUTURE_DATE
}
