package games.yomi.hitblow;

/**
 * The symbols that codes are written in. The judge and the solvers know each symbol as a digit.
 *
 * @param symbols distinct ASCII capitals or digits; ten stand for the digits 0 to 9, and fewer run from 1
 */
public record Alphabet(String symbols) {
    static final int MIN_SIZE = 2;
    static final int MAX_SIZE = 10;
    static final Alphabet DECIMAL = new Alphabet("0123456789");

    public Alphabet {
        requireSize(symbols.length());
        for (int i = 0; i < symbols.length(); i++) {
            char symbol = symbols.charAt(i);
            boolean allowed = (symbol >= '0' && symbol <= '9') || (symbol >= 'A' && symbol <= 'Z');
            if (!allowed || symbols.indexOf(symbol) < i) {
                throw HitBlowReason.BAD_ALPHABET.refuse(Character.toString(symbols.codePointAt(i)));
            }
        }
    }

    /** The alphabet in which each symbol is its own digit. */
    public static Alphabet usual(int size) {
        requireSize(size);
        return size == MAX_SIZE ? DECIMAL : new Alphabet(DECIMAL.symbols.substring(1, 1 + size));
    }

    public boolean isUsual() {
        return DECIMAL.symbols.startsWith(symbols, lowestDigit());
    }

    public boolean hasLetters() {
        return !symbols.matches("\\d+");
    }

    public int size() {
        return symbols.length();
    }

    public int lowestDigit() {
        return size() == MAX_SIZE ? 0 : 1;
    }

    public int highestDigit() {
        return lowestDigit() + size() - 1;
    }

    public char symbol(int digit) {
        return symbols.charAt(digit - lowestDigit());
    }

    /** The digit that a symbol in either case stands for, or a refusal. */
    public int digit(int symbol) {
        int index = symbols.indexOf(symbol < 0x80 ? Character.toUpperCase(symbol) : symbol);
        if (index >= 0) {
            return lowestDigit() + index;
        }
        if (!isUsual()) {
            throw HitBlowReason.NOT_A_SYMBOL.refuse(Character.toString(Character.toUpperCase(symbol)), symbols);
        }
        throw symbol >= '0' && symbol <= '9'
                ? HitBlowReason.DIGIT_OUT_OF_RANGE.refuse(symbol - '0', lowestDigit(), highestDigit())
                : HitBlowReason.NOT_A_DIGIT.refuse(Character.toString(symbol));
    }

    private static void requireSize(int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw HitBlowReason.SYMBOLS_OUT_OF_RANGE.refuse(size, MIN_SIZE, MAX_SIZE);
        }
    }
}
