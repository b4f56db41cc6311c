package games.yomi.game;

import java.text.Normalizer;
import java.util.Locale;

/** Makes typed text uniform, so that the notations need to know only one spelling. */
public final class Normaliser {
    public static final int MAX_LINE = 1000;

    private Normaliser() {}

    /** The line, unless it is too long. */
    public static String withinLimit(String line) {
        if (line.length() > MAX_LINE) {
            throw GameReason.LINE_TOO_LONG.refuse(MAX_LINE);
        }
        return line;
    }

    /** The line in half-width lower case, with single spaces inside and none around it. */
    public static String normalise(String line) {
        String folded = isAscii(line) ? line : Normalizer.normalize(line, Normalizer.Form.NFKC);
        StringBuilder clean = new StringBuilder(folded.length());
        char previous = ' ';
        for (char typed : folded.toLowerCase(Locale.ROOT).toCharArray()) {
            char meant = meaningOf(typed);
            // Format characters, such as a byte-order mark, cannot be seen and mean nothing here.
            if (Character.getType(meant) != Character.FORMAT && !(meant == ' ' && previous == ' ')) {
                clean.append(meant);
                previous = meant;
            }
        }
        return clean.toString().strip();
    }

    /** The text, unless kana in it show that an input method was left on. */
    public static String withoutKana(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 'ぁ' && text.charAt(i) <= 'ヺ') {
                throw GameReason.KANA.refuse();
            }
        }
        return text;
    }

    /** What the punctuation keys give with a Japanese input method on, and what spreadsheets put around values. */
    private static char meaningOf(char typed) {
        return switch (typed) {
            case '、' -> ',';
            case '。' -> '.';
            case '・' -> '/';
            case 'ー', '−' -> '-';
            case '\t', '"', '“', '”' -> ' ';
            default -> typed;
        };
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
