package games.yomi.hitblow;

import games.yomi.game.Normaliser;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a score from normalised text, in the words of any of the game's relatives. */
public final class ScoreNotation {
    /** A score, and where its text ends. */
    record Found(Score score, int end) {}

    private record Form(Pattern pattern, Function<MatchResult, Score> meaning) {
        Form(String regex, Function<MatchResult, Score> meaning) {
            this(Pattern.compile(regex + "(?:です)?(?![a-z\\d])"), meaning);
        }
    }

    private static final Pattern HIT =
            Pattern.compile("hits?|eats?|strikes?|bulls?|blacks?|reds?|exact|[haesr]|ヒット|ひっと|イート|ストライク|ブル|公牛|[黒黑赤]");
    private static final Pattern BLOW = Pattern.compile(
            "blows?|bites?|balls?|cows?|whites?|misplaced|near|[cw]|ブロ[-ーウ]?|ぶろ[-ーう]|バイト|ボール|カウ|[母奶]牛|白");
    /** A blow, bite or ball beside a hit, but a bull or a black peg beside a blow. */
    private static final String EITHER = "b";

    private static final List<String> NUMBERS =
            List.of("zero|no|ノー|[零〇]", "one|一", "two|[二两兩]", "three|三", "four|四", "five|五", "six|六");

    private static final String COUNT = "(\\d\\d?|" + String.join("|", NUMBERS) + ")[個个つ]?";
    private static final String LABEL = "(" + HIT + "|" + BLOW + "|" + EITHER + ")(?: pegs?)?(?![a-z])";
    private static final String COUNT_FIRST = COUNT + " ?" + LABEL + "(?! ?=)";
    private static final String LABEL_FIRST = LABEL + "'? ?[=:がは]? ?" + COUNT;
    private static final String AND = " ?[,;/&+|とー-]? ?(?:and )?'?";

    private static final List<Form> FORMS = List.of(
            new Form(COUNT_FIRST + AND + COUNT_FIRST, m -> labelled(m.group(2), m.group(1), m.group(4), m.group(3))),
            new Form(LABEL_FIRST + AND + LABEL_FIRST, m -> labelled(m.group(1), m.group(2), m.group(3), m.group(4))),
            new Form("\\+(\\d\\d?)[ ,/]*-(\\d\\d?)", m -> score(m.group(1), m.group(2))),
            new Form("-(\\d\\d?)[ ,/]*\\+(\\d\\d?)", m -> score(m.group(2), m.group(1))),
            new Form("(\\d\\d?)(?: ?[,./:;|-] ?| )(\\d\\d?)", m -> score(m.group(1), m.group(2))),
            new Form(COUNT_FIRST, m -> labelled(m.group(2), m.group(1))),
            new Form(LABEL_FIRST, m -> labelled(m.group(1), m.group(2))),
            new Form("[●⚫○⚪](?: ?[●⚫○⚪])*+", m -> new Score(pegs(m.group(), "●⚫"), pegs(m.group(), "○⚪"))),
            new Form("(?:none|nothing|なし)", m -> new Score(0, 0)));

    private ScoreNotation() {}

    /** A score such as {@code 1 2}, {@code 1a2b}, {@code hit=1 blow=2} or {@code 2 cows and 1 bull}, or a refusal. */
    public static Score score(String text) {
        String bare = text.replaceAll("^[(\\[{「' ]+|[)\\]}」'.! ]+$", "");
        Optional<Found> found = at(bare, 0).filter(score -> score.end == bare.length());
        if (found.isEmpty()) {
            Normaliser.withoutKana(text);
            throw HitBlowReason.NOT_A_SCORE.refuse();
        }
        return found.get().score;
    }

    /** The score that starts here, if one does. */
    static Optional<Found> at(String text, int start) {
        for (Form form : FORMS) {
            Matcher match = form.pattern.matcher(text).region(start, text.length());
            if (match.lookingAt()) {
                return Optional.of(new Found(form.meaning.apply(match), match.end()));
            }
        }
        return Optional.empty();
    }

    private static Score labelled(String label, String count, String otherLabel, String otherCount) {
        int order = Integer.compare(rank(label), rank(otherLabel));
        if (order == 0) {
            throw HitBlowReason.NOT_A_SCORE.refuse();
        }
        return order < 0 ? score(count, otherCount) : score(otherCount, count);
    }

    private static Score labelled(String label, String count) {
        if (label.equals(EITHER) && number(count) > 0) {
            throw HitBlowReason.AMBIGUOUS_SCORE.refuse(number(count));
        }
        return HIT.matcher(label).matches() ? score(count, "0") : score("0", count);
    }

    /** Of two labels, the one with the lower rank counts the hits. */
    private static int rank(String label) {
        return HIT.matcher(label).matches() ? 0 : label.equals(EITHER) ? 1 : 2;
    }

    private static Score score(String hits, String blows) {
        return new Score(number(hits), number(blows));
    }

    private static int number(String count) {
        for (int number = 0; !Character.isDigit(count.charAt(0)); number++) {
            if (count.matches(NUMBERS.get(number))) {
                return number;
            }
        }
        return Integer.parseInt(count);
    }

    private static int pegs(String text, String kinds) {
        return (int) text.chars().filter(peg -> kinds.indexOf(peg) >= 0).count();
    }
}
