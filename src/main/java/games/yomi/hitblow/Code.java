package games.yomi.hitblow;

/** A secret or a guess: one to ten digits. {@link HitBlowRules} says which codes a game allows. */
public record Code(String digits) implements Move {
    public Code {
        for (int place = 0; place < digits.length(); place++) {
            if (digits.charAt(place) < '0' || digits.charAt(place) > '9') {
                throw HitBlowReason.NOT_A_DIGIT.refuse(Character.toString(digits.codePointAt(place)));
            }
        }
        if (digits.isEmpty() || digits.length() > HitBlowRules.MAX_DIGITS) {
            throw HitBlowReason.DIGITS_OUT_OF_RANGE.refuse(digits.length(), HitBlowRules.MAX_DIGITS);
        }
    }

    public int length() {
        return digits.length();
    }

    /** The digit, 0 to 9, at a place counted from zero. */
    public int digitAt(int place) {
        return digits.charAt(place) - '0';
    }

    @Override
    public String toString() {
        return digits;
    }
}
