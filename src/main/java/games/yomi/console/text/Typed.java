package games.yomi.console.text;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.Levenshtein;

/** Text that came from a user: made uniform on the way in, and harmless on the way out. */
public final class Typed {
    public static final int MAX_LINE = 1000;

    private Typed() {}

    /** The line, unless it is too long. */
    public static String withinLimit(String line) {
        if (line.length() > MAX_LINE) {
            throw InputReason.LINE_TOO_LONG.refuse(MAX_LINE);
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
                throw InputReason.KANA.refuse();
            }
        }
        return text;
    }

    /** The text with every character that could drive a terminal spelt out instead. */
    public static String visible(String text) {
        StringBuilder visible = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                visible.append('^').append((char) (c + '@'));
            } else if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                visible.append("<U+")
                        .append(HexFormat.of().withUpperCase().toHexDigits(c))
                        .append('>');
            } else {
                visible.append(c);
            }
        }
        return visible.toString();
    }

    /** The word that was probably meant, if one is near enough. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        int allowed = typed.length() <= 4 ? 1 : 2;
        return words.stream()
                .filter(word ->
                        (typed.length() > 2 && word.startsWith(typed)) || Levenshtein.distance(typed, word) <= allowed)
                .min(Comparator.comparingInt(word -> Levenshtein.distance(typed, word)));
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
