package games.yomi.hitblow;

/** A secret or a guess: one to ten digits, and the alphabet that they are shown in. */
public record Code(String digits, Alphabet alphabet) implements Move {
    public Code {
        for (int place = 0; place < digits.length(); place++) {
            int digit = Alphabet.DECIMAL.digit(digits.codePointAt(place));
            if (digit < alphabet.lowestDigit() || digit > alphabet.highestDigit()) {
                throw HitBlowReason.DIGIT_OUT_OF_RANGE.refuse(digit, alphabet.lowestDigit(), alphabet.highestDigit());
            }
        }
        if (digits.isEmpty() || digits.length() > HitBlowRules.MAX_DIGITS) {
            throw HitBlowReason.DIGITS_OUT_OF_RANGE.refuse(digits.length(), HitBlowRules.MAX_DIGITS);
        }
        // Codes that are written alike are equal, however many digits are in play.
        alphabet = alphabet.isUsual() ? Alphabet.DECIMAL : alphabet;
    }

    public Code(String digits) {
        this(digits, Alphabet.DECIMAL);
    }

    public int length() {
        return digits.length();
    }

    /** The digit, 0 to 9, at a place counted from zero. */
    public int digitAt(int place) {
        return digits.charAt(place) - '0';
    }

    /** The code in its alphabet. Screens, JSON and saved games all write it this way. */
    @Override
    public String toString() {
        char[] text = new char[length()];
        for (int place = 0; place < text.length; place++) {
            text[place] = alphabet.symbol(digitAt(place));
        }
        return new String(text);
    }
}
