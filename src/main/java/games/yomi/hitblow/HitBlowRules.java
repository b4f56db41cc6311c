package games.yomi.hitblow;

import games.yomi.game.RefusedException;
import java.util.Optional;
import java.util.Random;

/**
 * Which codes are legal, and how many guesses a game allows.
 *
 * @param symbols ten symbols are the digits 0 to 9; fewer run from 1
 * @param hard whether every guess must fit all the clues before it
 */
public record HitBlowRules(int digits, int symbols, Repeats repeats, int tries, boolean hard) {
    public static final int MAX_DIGITS = 10;
    public static final int MIN_SYMBOLS = 2;
    public static final int MAX_SYMBOLS = 10;
    public static final int MAX_SECRETS = 10_000_000;
    public static final int NO_LIMIT = 0;

    public HitBlowRules {
        if (digits < 1 || digits > MAX_DIGITS) {
            throw HitBlowReason.DIGITS_OUT_OF_RANGE.refuse(digits, MAX_DIGITS);
        }
        if (symbols < MIN_SYMBOLS || symbols > MAX_SYMBOLS) {
            throw HitBlowReason.SYMBOLS_OUT_OF_RANGE.refuse(symbols, MIN_SYMBOLS, MAX_SYMBOLS);
        }
        if (tries < 0) {
            throw HitBlowReason.NEGATIVE_TRIES.refuse(tries);
        }
        long secrets = countCodes(digits, symbols, repeats.inSecret());
        if (secrets == 0) {
            throw HitBlowReason.NO_POSSIBLE_SECRET.refuse(digits, symbols);
        }
        if (secrets > MAX_SECRETS) {
            throw HitBlowReason.TOO_MANY_SECRETS.refuse(secrets, MAX_SECRETS);
        }
    }

    public HitBlowRules(int digits, int symbols, Repeats repeats, int tries) {
        this(digits, symbols, repeats, tries, false);
    }

    public HitBlowRules withTries(int limit) {
        return new HitBlowRules(digits, symbols, repeats, limit, hard);
    }

    public HitBlowRules withHardRule() {
        return new HitBlowRules(digits, symbols, repeats, tries, true);
    }

    public boolean hasLimit() {
        return tries != NO_LIMIT;
    }

    public int lowestDigit() {
        return symbols == MAX_SYMBOLS ? 0 : 1;
    }

    public int highestDigit() {
        return lowestDigit() + symbols - 1;
    }

    public int secretCount() {
        return (int) countCodes(digits, symbols, repeats.inSecret());
    }

    public long guessCount() {
        return countCodes(digits, symbols, repeats.inGuess());
    }

    /** The text as a secret, or a refusal. */
    public Code secret(String text) {
        return code(text, repeats.inSecret());
    }

    /** The text as a guess, or a refusal. */
    public Code guess(String text) {
        return code(text, repeats.inGuess());
    }

    /** The move if it is a code that can be a secret, or a refusal. */
    Code secret(Move move) {
        return secret(move.toString());
    }

    /** The move if it is a code that can be a guess, or a refusal. */
    Code guess(Move move) {
        return guess(move.toString());
    }

    /** Every secret is equally likely. */
    public Code randomSecret(Random random) {
        StringBuilder code = new StringBuilder();
        while (code.length() < digits) {
            String digit = String.valueOf(lowestDigit() + random.nextInt(symbols));
            if (repeats.inSecret() || code.indexOf(digit) < 0) {
                code.append(digit);
            }
        }
        return new Code(code.toString());
    }

    /** Whether more digits could make this text a secret. */
    public boolean canBeginSecret(String text) {
        return text.length() <= digits && faultIn(text, repeats.inSecret()).isEmpty();
    }

    /** Whether more digits could make this text a guess. */
    public boolean canBeginGuess(String text) {
        return text.length() <= digits && faultIn(text, repeats.inGuess()).isEmpty();
    }

    private Code code(String text, boolean mayRepeat) {
        Optional<RefusedException> fault = faultIn(text, mayRepeat);
        if (fault.isPresent()) {
            throw fault.get();
        }
        if (text.length() != digits) {
            throw HitBlowReason.WRONG_LENGTH.refuse(digits, text.length());
        }
        return new Code(text);
    }

    private Optional<RefusedException> faultIn(String text, boolean mayRepeat) {
        for (int place = 0; place < text.length(); place++) {
            int digit = text.charAt(place) - '0';
            if (digit < 0 || digit > 9) {
                return Optional.of(HitBlowReason.NOT_A_DIGIT.refuse(Character.toString(text.codePointAt(place))));
            }
            // Past the last place, the fault worth naming is the length.
            if (place >= digits) {
                continue;
            }
            if (digit < lowestDigit() || digit > highestDigit()) {
                return Optional.of(HitBlowReason.DIGIT_OUT_OF_RANGE.refuse(digit, lowestDigit(), highestDigit()));
            }
            if (!mayRepeat && text.indexOf(text.charAt(place)) < place) {
                return Optional.of(HitBlowReason.REPEATED_DIGIT.refuse(digit));
            }
        }
        return Optional.empty();
    }

    private static long countCodes(int digits, int symbols, boolean mayRepeat) {
        long count = 1;
        for (int place = 0; place < digits; place++) {
            count *= mayRepeat ? symbols : symbols - place;
        }
        return count;
    }
}
