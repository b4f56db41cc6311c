package games.yomi.hitblow.ui;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import games.yomi.game.Lists;
import games.yomi.game.Side;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.coach.Appraisal;
import games.yomi.hitblow.coach.GradedGuess;
import games.yomi.hitblow.coach.Performance;
import games.yomi.hitblow.solver.GuessRating;
import games.yomi.screen.Charts;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import games.yomi.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The review of a hit-and-blow game: in brief, in full, and as pages. */
final class GuessReviewView {
    private record ScoredJson(
            int left,
            double luck,
            int hits,
            int blows,
            @Nullable Integer player,
            @Nullable Double gameAccuracy) {}

    /** The last page. The tables give way to the totals, and the legends to both. */
    private record SummaryPage(List<List<String>> tables, List<String> totals, List<String> legends)
            implements Picture {
        @Override
        public List<String> lines() {
            return draw(Window.USUAL);
        }

        @Override
        public List<String> draw(Window room) {
            List<String> table = tables.stream()
                    .reduce((left, right) -> Columns.sideBySide(left, Columns.width(left) + 1, right))
                    .filter(both -> Columns.width(both) < room.columns())
                    .orElse(List.of());
            List<String> below = room.wrap(totals);
            int shown = Math.max(0, Math.min(table.size(), room.rows() - below.size()));
            List<String> page = Lists.concat(table.subList(0, shown), below);
            List<String> whole = room.wrap(Lists.concat(Lists.append(table, ""), Lists.concat(totals, legends)));
            return room.holds(whole) ? whole : page;
        }
    }

    private static final String INDENT = "   ";
    // Bars take the columns that a 40-column window has left beside the longest grade and the numbers.
    private static final int BRIEF_ROOM = 17;
    private static final int FULL_ROOM = 31;
    private static final int ROOMY = 60;

    private final HitBlowRules rules;
    private final Messages messages;
    private final Map<Side, String> names;
    private final AppraisalView appraisals;
    private final int countWidth;

    /** The names are those of the sides that guess, or none where the reader guesses alone. */
    GuessReviewView(HitBlowRules rules, Map<Side, String> names, Messages messages) {
        this.rules = rules;
        this.messages = messages;
        this.names = names;
        this.appraisals = new AppraisalView(rules, messages);
        this.countWidth = Numbers.grouped(rules.secretCount()).length();
    }

    List<String> brief(List<GradedGuess> graded) {
        List<String> lines = new ArrayList<>();
        for (Performance side : Performance.bySide(graded)) {
            lines.add("");
            lines.addAll(table(side));
            lines.add(total(side));
            side.worstMistake().map(this::mistake).ifPresent(lines::add);
        }
        return Lists.concat(lines, estimateLegend(graded));
    }

    List<Report> full(List<GradedGuess> graded) {
        if (graded.isEmpty()) {
            return List.of(Report.text(messages.text("review.no-moves")));
        }
        List<Report> reports = new ArrayList<>();
        for (GradedGuess guess : graded) {
            reports.add(report(guess, Performance.of(guess.turn().side(), graded)));
        }
        reports.add(
                Report.text(Performance.bySide(graded).stream().map(this::total).toList()));
        reports.add(Report.text(legends(graded)));
        return reports;
    }

    /** One for each guess, and one that sums up. */
    List<Picture> pages(List<GradedGuess> graded) {
        if (graded.isEmpty()) {
            return List.of();
        }
        List<Performance> sides = Performance.bySide(graded);
        List<String> totals = new ArrayList<>();
        for (Performance side : sides) {
            totals.add(total(side));
            side.worstMistake().map(this::worst).ifPresent(totals::add);
        }
        return Lists.append(
                graded.stream().map(this::page).toList(),
                new SummaryPage(sides.stream().map(this::table).toList(), totals, legends(graded)));
    }

    private Picture page(GradedGuess guess) {
        Turn turn = guess.turn();
        Guesses soFar = new Guesses(rules, Lists.append(turn.before().clues(), turn.clue()), Notes.NONE);
        return new GuessPage(
                GuessRows.of(soFar, false).marking(Set.of(turn.number())),
                Lists.concat(List.of(who(turn.side()) + verdict(guess)), comment(guess)),
                width -> narrowing(guess, width));
    }

    /** How far the guess narrowed the secrets, and its partition beside the best. A narrow window has few rows too. */
    private List<String> narrowing(GradedGuess guess, int width) {
        String left = messages.text("graded.left", guess.appraisal().rating().candidates(), guess.left());
        List<String> bars = appraisals.partitions(guess.appraisal(), width);
        if (width < ROOMY) {
            return bars.isEmpty() ? List.of(left) : bars;
        }
        return bars.isEmpty()
                ? List.of("", left)
                : List.of("", left, messages.faint("flaw.divisions"), bars.get(0), "", bars.get(1));
    }

    private Report report(GradedGuess guess, Performance side) {
        Turn turn = guess.turn();
        Appraisal appraisal = guess.appraisal();
        List<String> details = new ArrayList<>();
        details.add(Columns.right(Numbers.grouped(appraisal.rating().candidates()), countWidth) + " -> "
                + Columns.left(Numbers.grouped(guess.left()), countWidth) + " "
                + bar(guess.left(), FULL_ROOM - 2 * countWidth));
        details.add(verdict(guess));
        details.addAll(comment(guess));
        List<String> bars = appraisals.partitions(appraisal, Window.USUAL.columns() - 1 - INDENT.length());
        if (!bars.isEmpty()) {
            details.add(messages.faint("flaw.divisions"));
            details.addAll(bars);
        }

        List<String> lines = new ArrayList<>();
        lines.add(turn.number() + ". " + who(turn.side())
                + Style.STRONG.on(turn.clue().guess().toString()) + "  "
                + HitBlowView.text(turn.clue().score()));
        details.forEach(line -> lines.add(INDENT + line));
        lines.add("");
        return Report.of(appraisals.json(appraisal, comment(guess)), lines)
                .with(new ScoredJson(
                        guess.left(),
                        Numbers.forJson(guess.luck()),
                        turn.clue().score().hits(),
                        turn.clue().score().blows(),
                        names.size() > 1 ? turn.side().number() : null,
                        side.accuracy().isPresent()
                                ? Numbers.forJson(side.accuracy().getAsDouble())
                                : null));
    }

    private List<String> table(Performance side) {
        int codeWidth = Math.max(rules.digits(), Columns.width(messages.text("review.guess")));
        TextTable table = new TextTable(RIGHT, LEFT, LEFT, RIGHT, LEFT);
        table.add("", messages.faint("review.guess"), messages.faint("review.grade"), messages.faint("review.left"));
        for (GradedGuess guess : side.guesses()) {
            table.add(
                    Columns.right(String.valueOf(guess.turn().number()), 3),
                    guess.turn().clue().guess().toString(),
                    appraisals.grade(guess.appraisal().rating()),
                    Numbers.grouped(guess.left()),
                    bar(guess.left(), BRIEF_ROOM - codeWidth - countWidth));
        }
        return table.lines();
    }

    private List<String> comment(GradedGuess guess) {
        return appraisals.comment(guess.appraisal(), guess.wonByChance());
    }

    private String verdict(GradedGuess guess) {
        GuessRating rating = guess.appraisal().rating();
        return figures(appraisals.grade(rating), rating.cost(), guess.luck(), rating.exact());
    }

    /** One side's accuracy, cost and luck over the whole game. */
    private String total(Performance side) {
        // Only faultless play is shown as 100.
        String accuracy = side.accuracy().stream()
                .map(exact -> exact < 100 ? Math.min(99, exact) : exact)
                .mapToObj(shown -> messages.text(
                        "graded.accuracy", Numbers.estimateMark(side.isExact()) + Numbers.fixed(shown, 0)))
                .findFirst()
                .orElse(messages.text("graded.no-choice"));
        return who(side.side()) + figures(Style.STRONG.on(accuracy), side.cost(), side.luck(), side.isExact());
    }

    private String figures(String first, double cost, double luck, boolean exact) {
        List<String> figures = new ArrayList<>(List.of(first));
        figures.addAll(appraisals.cost(cost, exact));
        figures.add(messages.text("graded.luck", Numbers.estimateMark(exact) + Numbers.signed(luck)));
        return messages.list(figures);
    }

    private String mistake(GradedGuess guess) {
        Appraisal appraisal = guess.appraisal();
        return messages.text(
                "graded.mistake",
                guess.turn().number(),
                appraisals.reason(appraisal, appraisal.flaw().orElseThrow()));
    }

    private String worst(GradedGuess guess) {
        return messages.text(
                "graded.worst",
                guess.turn().number(),
                messages.name("mistake", guess.appraisal().flaw().orElseThrow().kind()));
    }

    private String who(Side side) {
        return names.containsKey(side) ? names.get(side) + ": " : "";
    }

    private List<String> legends(List<GradedGuess> graded) {
        return Lists.concat(
                List.of(messages.faint("review.legend.cost"), messages.faint("review.legend.luck")),
                estimateLegend(graded));
    }

    private List<String> estimateLegend(List<GradedGuess> graded) {
        return Performance.bySide(graded).stream().allMatch(Performance::isExact)
                ? List.of()
                : List.of(messages.faint("review.legend.estimate"));
    }

    /** On a logarithmic scale, where each good guess takes off about the same length. */
    private String bar(int left, int width) {
        return Charts.bar(Math.log1p(left) / Math.log1p(rules.secretCount()), width);
    }
}
