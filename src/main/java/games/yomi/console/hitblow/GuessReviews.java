package games.yomi.console.hitblow;

import static games.yomi.console.text.Table.Align.LEFT;
import static games.yomi.console.text.Table.Align.RIGHT;

import games.yomi.console.GradeCache;
import games.yomi.console.Players;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Charts;
import games.yomi.console.text.Columns;
import games.yomi.console.text.GradeNames;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Numbers;
import games.yomi.console.text.Style;
import games.yomi.console.text.Table;
import games.yomi.game.Grade;
import games.yomi.game.Progress;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.solver.GuessReview;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.json.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The review of a hit-and-blow game, in brief and in full. */
final class GuessReviews {
    private record Graded(Turn turn, GuessReview review) {}

    private static final String INDENT = "   ";
    // Bars take the columns that a 40-column window has left beside the longest grade and the numbers.
    private static final int BRIEF_ROOM = 17;
    private static final int FULL_ROOM = 31;

    private final Messages messages;
    private final Optional<Players> players;
    private final GradeCache<Turn, Graded> grades;
    private final int secretCount;
    private final int countWidth;
    private final int codeWidth;

    GuessReviews(HitBlowRules rules, HitBlowSolver solver, Messages messages, Optional<Players> players) {
        this.messages = messages;
        this.players = players;
        this.grades = new GradeCache<>(turn -> new Graded(turn, solver.review(turn.earlier(), turn.clue())));
        this.secretCount = rules.secretCount();
        this.countWidth = Numbers.grouped(secretCount).length();
        this.codeWidth = Math.max(rules.digits(), Columns.width(messages.text("review.guess")));
    }

    List<String> brief(List<Turn> turns, Progress progress) {
        List<Graded> graded = grades.of(turns, progress);
        List<String> lines = new ArrayList<>();
        for (List<Graded> side : bySide(graded)) {
            Table table = new Table(RIGHT, LEFT, LEFT, RIGHT, LEFT);
            table.add(
                    "", messages.faint("review.guess"), messages.faint("review.grade"), messages.faint("review.left"));
            for (Graded guess : side) {
                GuessReview review = guess.review();
                table.add(
                        Columns.right(String.valueOf(guess.turn().number()), 3),
                        review.clue().guess().digits(),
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

    List<Report> full(List<Turn> turns, Progress progress) {
        List<Graded> graded = grades.of(turns, progress);
        if (graded.isEmpty()) {
            return List.of(Report.text(List.of(messages.text("review.no-moves"))));
        }
        List<Report> reports = new ArrayList<>();
        for (Graded guess : graded) {
            reports.add(new Report(json(guess.turn(), guess.review()), lines(guess.turn(), guess.review())));
        }
        reports.add(Report.text(bySide(graded).stream().map(this::total).toList()));
        reports.add(Report.text(List.of(messages.faint("review.legend.cost"), messages.faint("review.legend.luck"))));
        reports.add(Report.text(estimateLegend(graded)));
        return reports;
    }

    private static Collection<List<Graded>> bySide(List<Graded> graded) {
        return graded.stream()
                .collect(Collectors.groupingBy(guess -> guess.turn().side(), TreeMap::new, Collectors.toList()))
                .values();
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

    private List<String> lines(Turn turn, GuessReview review) {
        String who = players.map(both -> both.name(turn.side()) + " ").orElse("");

        String before = Columns.right(Numbers.grouped(review.candidates()), countWidth);
        String after = Columns.left(Numbers.grouped(review.left()), countWidth);
        String figures = skillAndLuck(review.cost(), review.luck(), review.exact());

        List<String> lines = new ArrayList<>();
        lines.add(turn.number() + ". " + who
                + Style.STRONG.on(review.clue().guess().digits()) + "  "
                + Scores.text(review.clue().score()));
        lines.add(INDENT + before + " -> " + after + " " + bar(review.left(), FULL_ROOM - 2 * countWidth));
        lines.add(INDENT + GradeNames.styled(review.grade(), messages) + ": " + figures);
        if (review.grade() != Grade.BEST) {
            lines.add(INDENT + messages.text("review.better", review.best()));
        }
        review.ruledOutBy()
                .ifPresent(clue -> lines.add(INDENT
                        + messages.text("review.ruled-out", clue.guess(), Style.strip(Scores.text(clue.score())))));
        lines.add("");
        return lines;
    }

    /** One side's cost and luck over the whole game. */
    private String total(List<Graded> side) {
        List<GuessReview> reviews = side.stream().map(Graded::review).toList();
        String who = players.map(both -> both.name(side.get(0).turn().side())).orElse(messages.text("review.total"));
        double cost = reviews.stream().mapToDouble(GuessReview::cost).sum();
        double luck = reviews.stream().mapToDouble(GuessReview::luck).sum();
        return who + ": " + skillAndLuck(cost, luck, isExact(side));
    }

    private List<String> estimateLegend(List<Graded> graded) {
        return isExact(graded) ? List.of() : List.of(messages.faint("review.legend.estimate"));
    }

    private static boolean isExact(List<Graded> graded) {
        return graded.stream().allMatch(guess -> guess.review().exact());
    }

    private String skillAndLuck(double cost, double luck, boolean exact) {
        BigDecimal roundedLuck = Numbers.rounded(luck, 2);
        String signedLuck = (roundedLuck.signum() > 0 ? "+" : "") + roundedLuck;
        return messages.text("review.cost-luck", Numbers.rounded(cost, 2), signedLuck, exact ? "" : "~");
    }

    private String gradeName(GuessReview review) {
        return (review.exact() ? "" : "~") + GradeNames.styled(review.grade(), messages);
    }

    /** On a logarithmic scale, where each good guess takes off about the same length. */
    private String bar(int left, int width) {
        return Charts.bar(Math.log1p(left) / Math.log1p(secretCount), width);
    }
}
