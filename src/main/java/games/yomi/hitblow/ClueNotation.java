package games.yomi.hitblow;

import games.yomi.game.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads clues from normalised text. Each is a code and then its score, perhaps under a heading such as "Guess 2:". */
public final class ClueNotation {
    /** A clue as it is written, which the rules have yet to check. */
    private record Row(String code, Score score) {}

    private static final Pattern BETWEEN_CLUES = Pattern.compile("(?:[ ,;/|&!'()\\[\\]{}「」]|\\.(?!\\d)|and |- )*+");
    private static final Pattern HEADING = Pattern.compile("(?:(?:guess|try|turn|round|予想|第)(?![a-z])[ :=']*)?"
            + "(?:#\\d\\d?|\\d\\d?(?:/\\d+>|[):>]|\\.(?= )|回目|次)|[①-⑳]"
            + "|(?<number>\\d\\d?)(?=[ ,](?:[\\p{L}\\d]{2}|\\[|\\w hit=)))?[ ,:.]*"
            + "(?:(?<side>you|computer|player \\d|あなた|cpu|[12]p)[ :]+)?[\\[(「']?");
    private static final Pattern WORD = Pattern.compile("[^ ,;:=→>|/'()\\[\\]」は-]*");
    // A dash that touches only the score is its sign.
    private static final Pattern BEFORE_SCORE = Pattern.compile(
            "(?:[ ,;:=>→⇒|/'()\\[\\]「」はが]|(?:is|gives|got|scores|scored) |-+(?=[ >])|(?<=\\w)-(?!\\d+ ?\\+)|\\.{2,})*+");

    private final String text;
    private final int length;
    private final Pattern code;
    private final Pattern tiles;
    private final List<Row> rows = new ArrayList<>();
    private int position;
    private boolean numbered;
    private @Nullable String side;

    private ClueNotation(String text, int length) {
        this.text = text;
        this.length = length;
        // A code that is spaced out has the same gap all through, which helps to show where it ends.
        String spaced = "\\w(?=([ ,./|'\\[\\]-]+))(?:\\2\\w){" + (length - 1) + "}";
        this.code = Pattern.compile("(\\w{" + length + "}|" + spaced + ")(?!\\w)");
        // A row of the panel: its number, a tile for each symbol, and a peg for each place.
        this.tiles = Pattern.compile("\\d\\d?((?:\\W+\\w){%d})\\W? (?:[hb.] ?){%1$d}(?=hit=)".formatted(length));
    }

    /** Clues such as {@code 0123=1,1 4567=0,2} or {@code 1. 0123 1a1b}, or a refusal. */
    public static List<Clue> clues(HitBlowRules rules, String text) {
        ClueNotation reader = new ClueNotation(text, rules.digits());
        boolean whole = reader.readRows();
        List<Clue> clues = reader.rows.stream()
                .map(row -> new Clue(rules.guess(row.code), row.score))
                .toList();
        if (!whole) {
            String rest = text.substring(reader.position);
            String word = firstWord(rest);
            if (word.length() > 1) {
                // If the code is at fault, this says how.
                rules.guess(HitBlowNotation.symbols(word));
            }
            throw HitBlowReason.NOT_A_CLUE.refuse(rest);
        }
        return clues;
    }

    /** How long the codes of these clues are, if they show it; a refusal if they can be read in two ways. */
    public static OptionalInt codeLength(Alphabet alphabet, String text) {
        String first = firstWord(text);
        int word = HitBlowNotation.withoutSeparators(first).length();
        if (first.matches("\\w{3,}") && text.startsWith(first)) {
            return OptionalInt.of(word);
        }
        // Any other first word may be a row's number, or one symbol of a code that is spaced out.
        int[] lengths = IntStream.rangeClosed(1, text.isEmpty() ? 0 : HitBlowRules.MAX_DIGITS)
                .filter(length -> new ClueNotation(text, length).makesSense(alphabet))
                .toArray();
        if (lengths.length > 1) {
            throw HitBlowReason.AMBIGUOUS_LENGTH.refuse(lengths[0], lengths[1]);
        }
        if (lengths.length == 1) {
            return OptionalInt.of(lengths[0]);
        }
        return word > 1 ? OptionalInt.of(word) : OptionalInt.empty();
    }

    private static String firstWord(String text) {
        int start = skip(HEADING, text, skip(BETWEEN_CLUES, text, 0));
        return text.substring(start, skip(WORD, text, start));
    }

    /** Where a pattern that may match nothing ends. */
    private static int skip(Pattern pattern, String text, int start) {
        Matcher match = matcher(pattern, text, start);
        return match.lookingAt() ? match.end() : start;
    }

    private static Matcher matcher(Pattern pattern, String text, int start) {
        return pattern.matcher(text).region(start, text.length()).useTransparentBounds(true);
    }

    private boolean makesSense(Alphabet alphabet) {
        try {
            if (!readRows()) {
                return false;
            }
            for (Row row : rows) {
                row.code.chars().forEach(alphabet::digit);
            }
            return rows.stream().allMatch(row -> row.score.hits() + row.score.blows() <= length);
        } catch (RefusedException refused) {
            return false;
        }
    }

    /** Reads as far as it can; true if that is to the end. */
    private boolean readRows() {
        do {
            position = skip(BETWEEN_CLUES, text, position);
        } while (position < text.length()
                && (readRow(tiles, position) || readRow(code, position) || readRowUnderHeading()));
        return position == text.length();
    }

    private boolean readRowUnderHeading() {
        Matcher heading = matcher(HEADING, text, position);
        if (!heading.lookingAt()) {
            return false;
        }
        // A number on its own may be a slip in a score or half of a code, unless the rows are numbered from the start.
        String number = heading.group("number");
        if (number != null) {
            numbered |= (rows.isEmpty() && number.length() == 1) || text.contains("hit=");
        }
        String named = heading.group("side");
        if (named != null && side != null && !named.equals(side)) {
            throw HitBlowReason.TWO_SIDES.refuse();
        }
        side = named == null ? side : named;
        return (number == null || numbered) && readRow(code, heading.end());
    }

    private boolean readRow(Pattern form, int start) {
        Matcher match = matcher(form, text, start);
        Optional<ScoreNotation.Found> found =
                match.lookingAt() ? ScoreNotation.at(text, skip(BEFORE_SCORE, text, match.end())) : Optional.empty();
        found.ifPresent(score -> {
            rows.add(new Row(match.group(1).replaceAll("\\W", ""), score.score()));
            position = score.end();
        });
        return found.isPresent();
    }
}
