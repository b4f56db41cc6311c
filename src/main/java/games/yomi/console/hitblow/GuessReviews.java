package games.yomi.console.hitblow;

import static games.yomi.console.text.Table.Align.LEFT;
import static games.yomi.console.text.Table.Align.RIGHT;

import games.yomi.console.Grades;
import games.yomi.console.Players;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Charts;
import games.yomi.console.text.Columns;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Numbers;
import games.yomi.console.text.Style;
import games.yomi.console.text.Table;
import games.yomi.game.Grade;
import games.yomi.game.Progress;
import games.yomi.game.Side;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.solver.GuessReview;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The review of a hit-and-blow game, in brief and in full. */
final class GuessReviews {
    private static final int BRIEF_BAR = 8;
    private static final int FULL_BAR = 16;

    private final Messages messages;
    private final Optional<Players> players;
    private final Grades<Turn, GuessReview> grades;

    GuessReviews(HitBlowSolver solver, Messages messages, Optional<Players> players) {
        this.messages = messages;
        this.players = players;
        this.grades = new Grades<>(turn -> solver.review(turn.earlier(), turn.clue()));
    }

    List<String> brief(List<Turn> turns, Progress progress) {
        List<GuessReview> reviews = grades.of(turns, progress);
        if (turns.isEmpty()) {
            return List.of();
        }
        Table table = new Table(RIGHT, LEFT, LEFT, RIGHT, LEFT);
        table.add("", faint("review.guess"), faint("review.grade"), faint("review.left"));
        for (int i = 0; i < turns.size(); i++) {
            GuessReview review = reviews.get(i);
            table.add(
                    Columns.right(String.valueOf(turns.get(i).number()), 3),
                    review.clue().guess().digits(),
                    grade(review),
                    Numbers.grouped(review.left()),
                    bar(review.left(), reviews, BRIEF_BAR));
        }
        List<String> lines = new ArrayList<>(table.lines());
        lines.addAll(totals(turns, reviews));
        return lines;
    }

    List<Report> full(List<Turn> turns, Progress progress) {
        List<GuessReview> reviews = grades.of(turns, progress);
        if (turns.isEmpty()) {
            return List.of(Report.text(List.of(messages.text("review.no-moves"))));
        }
        List<Report> reports = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            reports.add(new Report(json(turns.get(i), reviews.get(i)), lines(turns.get(i), reviews.get(i), reviews)));
        }
        reports.add(Report.text(totals(turns, reviews)));
        reports.add(Report.text(List.of(faint("review.legend.cost"), faint("review.legend.luck"))));
        return reports;
    }

    private JsonObject json(Turn turn, GuessReview review) {
        return JsonObject.of("guess", review.clue().guess())
                .with("candidates", review.candidates())
                .with("left", review.left())
                .with("best", review.best())
                .with("cost", Numbers.forJson(review.cost()))
                .with("luck", Numbers.forJson(review.luck()))
                .with("exact", review.exact())
                .with("grade", review.grade())
                .with(Scores.json(review.clue().score()))
                .withOptional("ruledOutBy", review.ruledOutBy())
                .withOptional("player", players.map(both -> turn.side().number()));
    }

    private List<String> lines(Turn turn, GuessReview review, List<GuessReview> all) {
        String who = players.map(both -> both.name(turn.side()) + " ").orElse("");
        List<String> lines = new ArrayList<>();
        lines.add(turn.number() + ". " + who
                + Style.STRONG.on(review.clue().guess().digits()) + "  "
                + Scores.text(review.clue().score()));
        int width = Numbers.grouped(all.get(0).candidates()).length();
        lines.add("   " + Columns.right(Numbers.grouped(review.candidates()), width) + " -> "
                + Columns.left(Numbers.grouped(review.left()), width) + " " + bar(review.left(), all, FULL_BAR));
        lines.add("   "
                + (review.grade() == Grade.BEST
                        ? grade(review)
                        : messages.text("review.better", grade(review), review.best())));
        lines.add("   " + skillAndLuck(review.cost(), review.luck(), review.exact()));
        review.ruledOutBy()
                .ifPresent(clue -> lines.add("   "
                        + messages.text("review.ruled-out", clue.guess(), Style.strip(Scores.text(clue.score())))));
        lines.add("");
        return lines;
    }

    /** Each side's cost and luck over the whole game. */
    private List<String> totals(List<Turn> turns, List<GuessReview> reviews) {
        List<String> lines = new ArrayList<>();
        for (Side side : turns.stream().map(Turn::side).distinct().toList()) {
            List<GuessReview> own = IntStream.range(0, turns.size())
                    .filter(i -> turns.get(i).side() == side)
                    .mapToObj(reviews::get)
                    .toList();
            String sums = skillAndLuck(
                    own.stream().mapToDouble(GuessReview::cost).sum(),
                    own.stream().mapToDouble(GuessReview::luck).sum(),
                    own.stream().allMatch(GuessReview::exact));
            lines.add(players.map(both -> both.name(side)).orElse(messages.text("review.total")) + ": " + sums);
        }
        if (!reviews.stream().allMatch(GuessReview::exact)) {
            lines.add(faint("review.legend.estimate"));
        }
        return lines;
    }

    private String skillAndLuck(double cost, double luck, boolean exact) {
        String about = exact ? "" : "~";
        var roundedLuck = Numbers.rounded(luck, 2);
        return messages.text(
                "review.cost-luck",
                about + Numbers.rounded(cost, 2),
                about + (roundedLuck.signum() > 0 ? "+" : "") + roundedLuck);
    }

    private String grade(GuessReview review) {
        return (review.exact() ? "" : "~") + Grades.name(review.grade(), messages);
    }

    /** On a logarithmic scale, where each good guess takes off about the same length. */
    private static String bar(int left, List<GuessReview> all, int width) {
        return Charts.bar(Math.log1p(left) / Math.log1p(all.get(0).candidates()), width);
    }

    private String faint(String key) {
        return Style.FAINT.on(messages.text(key));
    }
}
