package games.yomi.hitblow;

import games.yomi.game.RefusedException;
import java.util.Random;

/**
 * Which codes are legal, and how many guesses a game allows.
 *
 * @param hard whether every guess must fit all the clues before it
 */
public record HitBlowRules(int digits, Alphabet alphabet, Repeats repeats, int tries, boolean hard) {
    public static final int MAX_DIGITS = 10;
    public static final int MAX_SYMBOLS = Alphabet.MAX_SIZE;
    public static final int MAX_SECRETS = 10_000_000;
    public static final int NO_LIMIT = 0;

    public HitBlowRules {
        if (digits < 1 || digits > MAX_DIGITS) {
            throw HitBlowReason.DIGITS_OUT_OF_RANGE.refuse(digits, MAX_DIGITS);
        }
        if (tries < 0) {
            throw HitBlowReason.NEGATIVE_TRIES.refuse(tries);
        }
        long secrets = countCodes(digits, alphabet.size(), repeats.inSecret());
        if (secrets == 0) {
            throw HitBlowReason.NO_POSSIBLE_SECRET.refuse(digits, alphabet.size());
        }
        if (secrets > MAX_SECRETS) {
            throw HitBlowReason.TOO_MANY_SECRETS.refuse(secrets, MAX_SECRETS);
        }
    }

    public HitBlowRules(int digits, int symbols, Repeats repeats, int tries) {
        this(digits, Alphabet.usual(symbols), repeats, tries, false);
    }

    public HitBlowRules withTries(int limit) {
        return new HitBlowRules(digits, alphabet, repeats, limit, hard);
    }

    public HitBlowRules withRepeats() {
        return new HitBlowRules(digits, alphabet, Repeats.SECRET_AND_GUESS, tries, hard);
    }

    public HitBlowRules withHardRule() {
        return new HitBlowRules(digits, alphabet, repeats, tries, true);
    }

    public boolean hasLimit() {
        return tries != NO_LIMIT;
    }

    public int symbols() {
        return alphabet.size();
    }

    public int lowestDigit() {
        return alphabet.lowestDigit();
    }

    public int highestDigit() {
        return alphabet.highestDigit();
    }

    public int secretCount() {
        return (int) countCodes(digits, symbols(), repeats.inSecret());
    }

    public long guessCount() {
        return countCodes(digits, symbols(), repeats.inGuess());
    }

    /** The symbols as a secret, or a refusal. */
    public Code secret(String text) {
        return code(text, repeats.inSecret());
    }

    /** The symbols as a guess, or a refusal. */
    public Code guess(String text) {
        return code(text, repeats.inGuess());
    }

    /** The move if it is a code that can be a secret, or a refusal. */
    Code requireSecret(Move move) {
        return require(move, repeats.inSecret());
    }

    /** The move if it is a code that can be a guess, or a refusal. */
    Code requireGuess(Move move) {
        return require(move, repeats.inGuess());
    }

    /** Every secret is equally likely. */
    public Code randomSecret(Random random) {
        char[] code = new char[digits];
        boolean[] used = new boolean[symbols()];
        for (int place = 0; place < digits; ) {
            int symbol = random.nextInt(used.length);
            if (!used[symbol]) {
                code[place++] = (char) ('0' + lowestDigit() + symbol);
                used[symbol] = !repeats.inSecret();
            }
        }
        return new Code(new String(code), alphabet);
    }

    /** Whether more symbols could make this text a secret. */
    public boolean canBeginSecret(String text) {
        return canBegin(text, repeats.inSecret());
    }

    /** Whether more symbols could make this text a guess. */
    public boolean canBeginGuess(String text) {
        return canBegin(text, repeats.inGuess());
    }

    private boolean canBegin(String text, boolean mayRepeat) {
        try {
            String read = digitsOf(text);
            checkRepeats(read, mayRepeat);
            return read.length() <= digits;
        } catch (RefusedException refused) {
            return false;
        }
    }

    private Code code(String text, boolean mayRepeat) {
        String read = digitsOf(text);
        checkCode(read, mayRepeat);
        return new Code(read, alphabet);
    }

    private Code require(Move move, boolean mayRepeat) {
        // Compared as text, since the first call of a record's equals would delay the menu by 10 ms.
        if (!(move instanceof Code code)
                || !code.alphabet()
                        .symbols()
                        .equals(new Code(code.digits(), alphabet).alphabet().symbols())) {
            throw HitBlowReason.NOT_A_SYMBOL.refuse(move, alphabet.symbols());
        }
        checkCode(code.digits(), mayRepeat);
        return code;
    }

    private String digitsOf(String text) {
        char[] read = new char[text.length()];
        for (int place = 0; place < read.length; place++) {
            // Past the last place, the fault worth naming in digits is the length.
            Alphabet allowed = place >= digits && alphabet.isUsual() ? Alphabet.DECIMAL : alphabet;
            read[place] = (char) ('0' + allowed.digit(text.codePointAt(place)));
        }
        return new String(read);
    }

    private void checkCode(String read, boolean mayRepeat) {
        checkRepeats(read, mayRepeat);
        if (read.length() != digits) {
            throw HitBlowReason.WRONG_LENGTH.refuse(digits, read.length(), alphabet.hasLetters() ? 1 : 0);
        }
    }

    private void checkRepeats(String read, boolean mayRepeat) {
        for (int place = 0; !mayRepeat && place < Math.min(digits, read.length()); place++) {
            if (read.indexOf(read.charAt(place)) < place) {
                throw HitBlowReason.REPEATED_DIGIT.refuse(alphabet.symbol(read.charAt(place) - '0'));
            }
        }
    }

    private static long countCodes(int digits, int symbols, boolean mayRepeat) {
        long count = 1;
        for (int place = 0; place < digits; place++) {
            count *= mayRepeat ? symbols : symbols - place;
        }
        return count;
    }
}
