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
        if (isPlain(line) && !line.contains("  ")) {
            return line.toLowerCase(Locale.ROOT).strip();
        }
        StringBuilder clean = new StringBuilder(line.length());
        char previous = ' ';
        for (char typed : fold(line).toCharArray()) {
            char meant = "\t\r\n".indexOf(typed) >= 0 ? ' ' : typed;
            if (meant != ' ' || previous != ' ') {
                clean.append(meant);
            }
            previous = meant;
        }
        return clean.toString().strip();
    }

    /** The text in half-width lower case, with its spaces, tabs and line ends as they are. */
    public static String fold(String text) {
        if (isPlain(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        StringBuilder folded = new StringBuilder(text.length());
        text.codePoints().forEach(typed -> folded.append(isLongVowel(typed, folded) ? "ー" : meaningOf(typed)));
        // Half-width kana have their accents as separate characters.
        return Normalizer.normalize(folded, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The text, unless kana in it show that an input method was left on. */
    public static String withoutKana(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isKana(text.charAt(i))) {
                throw GameReason.KANA.refuse();
            }
        }
        return text;
    }

    private static boolean isKana(char c) {
        return c >= 'ぁ' && c <= 'ヺ';
    }

    /** The dash key gives this mark. After kana it is part of the word, as in ルール. */
    private static boolean isLongVowel(int typed, CharSequence before) {
        return (typed == 'ー' || typed == 'ｰ') && !before.isEmpty() && isKana(before.charAt(before.length() - 1));
    }

    private static String meaningOf(int typed) {
        String character = Character.toString(typed);
        return switch (typed) {
            // What the punctuation keys give with a Japanese input method on, and a word processor's dashes.
            case '、', '､' -> ",";
            case '。', '｡' -> ".";
            case '・', '･' -> "/";
            case 'ー', 'ｰ', '−', '‐', '‑', '–', '—' -> "-";
            case '‘', '’' -> "'";
            // The quotes that spreadsheets put around values, and the selectors that make a symbol an emoji.
            case '"', '＂', '“', '”', '\uFE0E', '\uFE0F' -> "";
            default ->
                switch (Character.getType(typed)) {
                    // Such as a byte-order mark, which cannot be seen and means nothing here.
                    case Character.FORMAT -> "";
                    // Such as ² and ㉑, which would pass for digits.
                    case Character.OTHER_NUMBER -> character;
                    default -> typed < 0x80 ? character : Normalizer.normalize(character, Normalizer.Form.NFKC);
                };
        };
    }

    /** Whether only the case can need changing, as in nearly every line of a long batch. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"') {
                return false;
            }
        }
        return true;
    }
}
