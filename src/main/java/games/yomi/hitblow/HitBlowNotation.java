package games.yomi.hitblow;

import games.yomi.game.Normaliser;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads codes, scores and clues from lower-case text, in the ways that people write them. */
public final class HitBlowNotation {
    private static final String SEPARATORS = " ,.-/;";

    private HitBlowNotation() {}

    /** A code without its separators: {@code 1 2 3 4} and {@code 1,2,3,4} are {@code 1234}. */
    public static String digits(String text) {
        if (Normaliser.withoutKana(text).startsWith("-")) {
            throw HitBlowReason.NEGATIVE_NUMBER.refuse();
        }
        StringBuilder digits = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (SEPARATORS.indexOf(text.charAt(i)) < 0) {
                digits.append(text.charAt(i));
            }
        }
        return digits.toString();
    }

    /** A score written {@code 1 2}, {@code 1,2}, {@code 1h2b} or {@code hit=1 blow=2}. */
    public static Score score(String text) {
        for (Pattern form : Forms.SCORES) {
            Matcher score = form.matcher(Normaliser.withoutKana(text));
            if (score.matches() && !text.isBlank()) {
                return new Score(countOf(score, "hits"), countOf(score, "blows"));
            }
        }
        throw HitBlowReason.NOT_A_SCORE.refuse();
    }

    /** Clues such as {@code 0123=1,1 4567=0,2}. */
    public static List<Clue> clues(HitBlowRules rules, String text) {
        List<Clue> clues = new ArrayList<>();
        Matcher clue = Forms.CLUE.matcher(Normaliser.withoutKana(text));
        for (int from = 0; from < text.length(); from = clue.end()) {
            if (!clue.region(from, text.length()).lookingAt()) {
                throw HitBlowReason.NOT_A_CLUE.refuse(text.substring(from));
            }
            clues.add(new Clue(rules.guess(clue.group("guess")), score(clue.group("score"))));
        }
        return List.copyOf(clues);
    }

    private static int countOf(Matcher score, String group) {
        String count = score.group(group);
        return count == null ? 0 : Integer.parseInt(count);
    }

    /** Compiled on first use, which a game of guessing never reaches. */
    private static final class Forms {
        private static final String HITS = "(?<hits>\\d{1,2})";
        private static final String BLOWS = "(?<blows>\\d{1,2})";

        static final List<Pattern> SCORES = List.of(
                Pattern.compile(HITS + "(?: ?[,./-] ?| )" + BLOWS),
                Pattern.compile("(?:" + HITS + " ?h(?:its?)?)?(?:,? ?" + BLOWS + " ?b(?:lows?)?)?"),
                Pattern.compile(BLOWS + " ?b(?:lows?)?,? ?" + HITS + " ?h(?:its?)?"),
                Pattern.compile("h(?:its?)? ?=? ?" + HITS + ",? ?b(?:lows?)? ?=? ?" + BLOWS));

        static final Pattern CLUE =
                Pattern.compile("(?<guess>[^ =]+) ?= ?(?<score>\\d+ ?[,./ -] ?\\d+|\\d+h ?\\d+b|\\d+[hb])(?:[ ,;]+|$)");
    }

    /** The codes in a line. Commas and semicolons part codes only where no space does, since they may also part digits. */
    public static List<String> codes(String line) {
        List<String> spaced = split(line, " ");
        return spaced.size() == 2 ? spaced : split(line, " ,;");
    }

    private static List<String> split(String line, String separators) {
        List<String> parts = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line, separators); tokens.hasMoreTokens(); ) {
            parts.add(tokens.nextToken());
        }
        return parts;
    }
}
