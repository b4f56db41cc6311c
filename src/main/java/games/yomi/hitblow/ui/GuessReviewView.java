package games.yomi.hitblow.ui;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import games.yomi.game.Grade;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.coach.HitBlowCoach.GradedGuess;
import games.yomi.hitblow.solver.GuessReview;
import games.yomi.repl.Players;
import games.yomi.screen.Charts;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The review of a hit-and-blow game, in brief and in full. */
final class GuessReviewView {
    private record GuessJson(
            String guess,
            int candidates,
            int left,
            String best,
            double cost,
            double luck,
            boolean exact,
            Grade grade,
            int hits,
            int blows,
            @Nullable String ruledOutBy,
            @Nullable Integer player) {}

    private static final String INDENT = "   ";
    // Bars take the columns that a 40-column window has left beside the longest grade and the numbers.
    private static final int BRIEF_ROOM = 17;
    private static final int FULL_ROOM = 31;

    private final Messages messages;
    private final Optional<Players> players;
    private final int secretCount;
    private final int countWidth;
    private final int codeWidth;

    GuessReviewView(HitBlowRules rules, Optional<Players> players, Messages messages) {
        this.messages = messages;
        this.players = players;
        this.secretCount = rules.secretCount();
        this.countWidth = Numbers.grouped(secretCount).length();
        this.codeWidth = Math.max(rules.digits(), Columns.width(messages.text("review.guess")));
    }

    List<String> brief(List<GradedGuess> graded) {
        List<String> lines = new ArrayList<>();
        for (List<GradedGuess> side : bySide(graded)) {
            TextTable table = new TextTable(RIGHT, LEFT, LEFT, RIGHT, LEFT);
            table.add(
                    "", messages.faint("review.guess"), messages.faint("review.grade"), messages.faint("review.left"));
            for (GradedGuess guess : side) {
                GuessReview review = guess.review();
                table.add(
                        Columns.right(String.valueOf(guess.turn().number()), 3),
                        review.clue().guess().toString(),
                        gradeName(review),
                        Numbers.grouped(review.left()),
                        bar(review.left(), BRIEF_ROOM - codeWidth - countWidth));
            }
            lines.add("");
            lines.addAll(table.lines());
            lines.add(total(side));
        }
        if (!graded.isEmpty()) {
            lines.add(messages.faint("review.legend.cost"));
        }
        lines.addAll(estimateLegend(graded));
        return lines;
    }

    List<Report> full(List<GradedGuess> graded) {
        if (graded.isEmpty()) {
            return List.of(Report.text(List.of(messages.text("review.no-moves"))));
        }
        List<Report> reports = new ArrayList<>();
        for (GradedGuess guess : graded) {
            reports.add(Report.of(json(guess.turn(), guess.review()), lines(guess.turn(), guess.review())));
        }
        reports.add(Report.text(bySide(graded).stream().map(this::total).toList()));
        reports.add(Report.text(List.of(messages.faint("review.legend.cost"), messages.faint("review.legend.luck"))));
        reports.add(Report.text(estimateLegend(graded)));
        return reports;
    }

    private static Collection<List<GradedGuess>> bySide(List<GradedGuess> graded) {
        return graded.stream()
                .collect(Collectors.groupingBy(guess -> guess.turn().side(), TreeMap::new, Collectors.toList()))
                .values();
    }

    private GuessJson json(Turn turn, GuessReview review) {
        return new GuessJson(
                review.clue().guess().toString(),
                review.candidates(),
                review.left(),
                review.best().toString(),
                Numbers.forJson(review.cost()),
                Numbers.forJson(review.luck()),
                review.exact(),
                review.grade(),
                review.clue().score().hits(),
                review.clue().score().blows(),
                review.ruledOutBy().map(Clue::toString).orElse(null),
                players.isPresent() ? turn.side().number() : null);
    }

    private List<String> lines(Turn turn, GuessReview review) {
        String who = players.map(both -> both.name(turn.side()) + " ").orElse("");

        String before = Columns.right(Numbers.grouped(review.candidates()), countWidth);
        String after = Columns.left(Numbers.grouped(review.left()), countWidth);
        String figures = skillAndLuck(review.cost(), review.luck(), review.exact());

        List<String> lines = new ArrayList<>();
        lines.add(turn.number() + ". " + who
                + Style.STRONG.on(review.clue().guess().toString()) + "  "
                + HitBlowView.text(review.clue().score()));
        lines.add(INDENT + before + " -> " + after + " " + bar(review.left(), FULL_ROOM - 2 * countWidth));
        lines.add(INDENT + messages.grade(review.grade()) + ": " + figures);
        if (review.grade() != Grade.BEST) {
            lines.add(INDENT + messages.text("review.better", review.best()));
        }
        review.ruledOutBy()
                .ifPresent(clue -> lines.add(INDENT
                        + messages.text(
                                "review.ruled-out", clue.guess(), Style.strip(HitBlowView.text(clue.score())))));
        lines.add("");
        return lines;
    }

    /** One side's cost and luck over the whole game. */
    private String total(List<GradedGuess> side) {
        List<GuessReview> reviews = side.stream().map(GradedGuess::review).toList();
        String who = players.map(both -> both.name(side.get(0).turn().side())).orElse(messages.text("review.total"));
        double cost = reviews.stream().mapToDouble(GuessReview::cost).sum();
        double luck = reviews.stream().mapToDouble(GuessReview::luck).sum();
        return who + ": " + skillAndLuck(cost, luck, isExact(side));
    }

    private List<String> estimateLegend(List<GradedGuess> graded) {
        return isExact(graded) ? List.of() : List.of(messages.faint("review.legend.estimate"));
    }

    private static boolean isExact(List<GradedGuess> graded) {
        return graded.stream().allMatch(guess -> guess.review().exact());
    }

    private String skillAndLuck(double cost, double luck, boolean exact) {
        return messages.text("review.cost-luck", Numbers.fixed(cost, 2), Numbers.signed(luck), exact ? "" : "~");
    }

    private String gradeName(GuessReview review) {
        return (review.exact() ? "" : "~") + messages.grade(review.grade());
    }

    /** On a logarithmic scale, where each good guess takes off about the same length. */
    private String bar(int left, int width) {
        return Charts.bar(Math.log1p(left) / Math.log1p(secretCount), width);
    }
}
