package games.yomi.hitblow;

import games.yomi.game.Normaliser;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Reads codes from normalised text, in the ways that people write them. */
public final class HitBlowNotation {
    /** What may stand between and around the symbols of a code. */
    static final String SEPARATORS = " ,.-/;|'()[]「」";

    // Any of these may also part the symbols of one code, so the first that leaves two parts is the one meant.
    private static final List<String> BETWEEN_CODES = List.of(" ", ",", ";", " ,;", "|", "/", ":", "]", "-=>→");

    private HitBlowNotation() {}

    /** A code without its separators: {@code 1 2 3 4} and {@code [1,2,3,4]} are {@code 1234}. */
    public static String symbols(String text) {
        if (Normaliser.withoutKana(text).startsWith("-")) {
            throw HitBlowReason.NEGATIVE_NUMBER.refuse();
        }
        if (text.indexOf('.') >= 0 && text.matches("(?=.*\\.\\W*\\w).*(\\w\\w|^\\.).*")) {
            throw HitBlowReason.DECIMAL_POINT.refuse();
        }
        return withoutSeparators(text);
    }

    /** Whether the text is too short to hold a score as well as a code of this length. */
    public static boolean isCodeAlone(String text, int length) {
        return withoutSeparators(text).length() <= length && text.indexOf('=') < 0;
    }

    /** The two codes in a line, still with their separators, or a refusal. */
    public static List<String> pair(String line) {
        String text = line.indexOf('s') < 0 ? line : line.replaceAll("(secret|guess) ?[:=]| vs\\.? ", " ");
        for (String separators : BETWEEN_CODES) {
            List<String> codes = new ArrayList<>();
            for (StringTokenizer parts = new StringTokenizer(text, separators); parts.hasMoreTokens(); ) {
                codes.add(parts.nextToken().strip());
            }
            if (codes.size() == 2) {
                return codes;
            }
        }
        throw HitBlowReason.NOT_A_PAIR.refuse();
    }

    /** Whether the text shows itself to be about codes. Single digits do not, since they may be anything. */
    public static boolean hasCode(String text) {
        for (int i = 0; i < text.length(); i++) {
            // A long batch of boards has no digit, and is spared the search.
            if (Character.isDigit(text.charAt(i))) {
                return Signs.OF_A_CODE.matcher(text).find();
            }
        }
        return false;
    }

    static String withoutSeparators(String text) {
        StringBuilder symbols = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isLetterOrDigit(c) || SEPARATORS.indexOf(c) < 0) {
                symbols.append(c);
            }
        }
        return symbols.toString();
    }

    /** Compiled on first use, which a game of guessing never reaches. */
    private static final class Signs {
        /** Two digits that do not number a move, a score, or two codes with their digits parted. */
        static final Pattern OF_A_CODE = Pattern.compile(
                "(?<![a-z])\\d\\d(?![.):] ?[a-h]\\d)|=|\\d: ?\\d|\\b\\d[a-z]\\d[a-z]\\b|\\b\\d ?[a-z]{3}|(?:\\d[,.-] ?){2}\\d]? [\\[(]?\\d[,.-]");
    }
}
