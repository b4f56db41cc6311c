package games.yomi.hitblow;

/** A secret or a guess. {@link HitBlowRules} makes one from text, having checked it. */
public record Code(String digits) {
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
