package games.yomi.hitblow;

import games.yomi.game.Lists;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One change to the player's notes.
 *
 * @param digits those that it is about
 * @param place counted from 1, or {@link Notes#ANYWHERE} for whether the digits are in the secret at all
 */
public record Note(Alphabet alphabet, List<Integer> digits, int place, Notes.Sign mark) implements Move {

    public Note {
        digits = List.copyOf(digits);
    }

    /** Whether a normalised line is meant as a note. */
    public static boolean isMeant(String line) {
        return line.startsWith("note") || line.startsWith("メモ") || line.startsWith("めも");
    }

    /** Reads {@code note 3 out}, {@code note 8 in}, {@code note 0 not 1}, {@code note 8 at 2} or {@code note 3 clear}. */
    public static Note parse(HitBlowRules rules, String line) {
        Matcher note = Form.PATTERN.matcher(line);
        if (!note.matches() || (note.group("before") != null && note.group("after") != null)) {
            throw HitBlowReason.NOT_A_NOTE.refuse(rules.alphabet().symbols().charAt(0));
        }
        String placeText = note.group("before") != null ? note.group("before") : note.group("after");
        int place = placeText == null ? Notes.ANYWHERE : Integer.parseInt(placeText);
        boolean needsPlace = note.group("word").matches("at|not at|not");
        if (placeText == null ? needsPlace : (place < 1 || place > rules.digits())) {
            throw HitBlowReason.NOT_A_PLACE.refuse(rules.digits());
        }
        Notes.Sign mark = switch (note.group("word")) {
            case "in", "at", "yes", "あり", "ある" -> Notes.Sign.YES;
            case "clear", "消す", "けす", "クリア" -> Notes.Sign.BLANK;
            default -> Notes.Sign.NO;
        };
        String symbols =
                note.group("symbols") == null ? "" : note.group("symbols").replaceAll("[ ,]", "");
        if (symbols.isEmpty() && mark != Notes.Sign.BLANK) {
            throw HitBlowReason.NOT_A_NOTE.refuse(rules.alphabet().symbols().charAt(0));
        }
        List<Integer> digits = (symbols.isEmpty() ? rules.alphabet().symbols() : symbols)
                .codePoints()
                .map(rules.alphabet()::digit)
                .distinct()
                .boxed()
                .toList();
        return new Note(rules.alphabet(), digits, place, mark);
    }

    /** The note as it is typed and saved. */
    @Override
    public String toString() {
        return "note " + text();
    }

    /** What it says, such as {@code 8 at 2}. */
    public String text() {
        // Run together, letters could spell one of the words.
        String symbols = Lists.joined(digits.stream().map(alphabet::symbol).toList(), ",");
        boolean placed = place != Notes.ANYWHERE;
        String word = switch (mark) {
            case YES -> placed ? "at" : "in";
            case NO -> placed ? "not" : "out";
            case BLANK -> "clear";
        };
        return symbols + " " + word + (placed ? " " + place : "");
    }

    /** Compiled on first use, which most games never reach. */
    private static final class Form {
        static final Pattern PATTERN = Pattern.compile("(?:note|メモ|めも)s? ?"
                // A word in letters needs a space before it, since symbols may be letters too.
                + "(?:(?<symbols>[0-9a-z][0-9a-z, ]*?)(?: is | |(?![0-9a-z])は? ?))??"
                + "(?:(?<before>\\d\\d?) ?[桁番]目?(?:には|では|に|で)? ?)?"
                + "(?<word>not at|not in|not|in|at|yes|out|no|clear|あり|ある|なし|ない|消す|けす|クリア)"
                + "(?: ?(?<after>\\d\\d?)(?:st|nd|rd|th|[桁番]目?)?)?");
    }
}
