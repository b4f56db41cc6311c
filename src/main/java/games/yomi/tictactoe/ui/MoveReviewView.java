package games.yomi.tictactoe.ui;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.coach.TicTacToeCoach.GradedMove;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The review of a tic-tac-toe game, in brief and in full. */
record MoveReviewView(Messages messages) {
    private record MoveJson(Mark mark, String cell, Value before, Value after, String best, Grade grade) {}

    /** How many of the people's moves got each grade, and each of their slips. */
    List<String> brief(List<GradedMove> graded) {
        if (graded.isEmpty()) {
            return List.of();
        }
        SortedMap<Grade, Integer> counts = new TreeMap<>();
        graded.forEach(move -> counts.merge(move.review().grade(), 1, Integer::sum));
        String summary = counts.entrySet().stream()
                .map(count -> messages.text("review.count", count.getValue(), messages.grade(count.getKey())))
                .reduce((earlier, next) -> messages.text("list", earlier, next))
                .orElseThrow();
        List<String> lines = new ArrayList<>(List.of("", messages.text("review.brief", summary)));
        graded.stream().filter(GradedMove::isSlip).map(this::describe).forEach(lines::add);
        return counts.containsKey(Grade.UNKNOWN) ? Lists.append(lines, messages.faint("review.legend.unknown")) : lines;
    }

    List<Report> full(TicTacToeGame game, List<GradedMove> graded) {
        if (graded.isEmpty()) {
            return List.of(Report.text(List.of(messages.text("review.no-moves"))));
        }
        List<Report> reports = new ArrayList<>();
        graded.forEach(move -> reports.add(Report.of(json(move.review()))));
        reports.add(Report.text(table(graded)));
        reports.add(Report.text(turningPoint(game, graded)));
        return reports;
    }

    private List<String> table(List<GradedMove> graded) {
        TextTable table = new TextTable(RIGHT, LEFT, LEFT, LEFT, LEFT);
        table.add(
                "",
                messages.faint("review.move"),
                messages.faint("review.value"),
                messages.faint("review.best"),
                messages.faint("review.grade"));
        for (GradedMove move : graded) {
            MoveReview review = move.review();
            table.add(
                    String.valueOf(move.number()),
                    Columns.left(Marks.styled(review.mark()), 3) + review.cell(),
                    review.before() == review.after() ? messages.name("value", review.after()) : change(review),
                    (review.before() == Value.UNKNOWN ? "~" : "") + review.best(),
                    messages.grade(review.grade()));
        }
        List<String> lines = Lists.append(table.lines(), messages.faint("review.legend.value"));
        return graded.stream().anyMatch(GradedMove::isUnproved)
                ? Lists.append(lines, messages.faint("review.legend.unproved"))
                : lines;
    }

    /** The last move that changed the game's value, since that is the one that decided it. */
    private List<String> turningPoint(TicTacToeGame game, List<GradedMove> graded) {
        List<GradedMove> turns = graded.stream().filter(GradedMove::lostValue).toList();
        if (turns.isEmpty()) {
            return List.of("", messages.text("review.no-turning-point"));
        }
        GradedMove decisive = Lists.last(turns);
        List<String> lines = new ArrayList<>(List.of("", Style.STRONG.on(messages.text("review.turning-point"))));
        lines.addAll(BoardPicture.of(game.after(decisive.number()), messages).lines());
        lines.add(describe(decisive));
        return lines;
    }

    private String describe(GradedMove move) {
        MoveReview review = move.review();
        return messages.text(
                move.lostValue() ? "review.value-lost" : "review.slip",
                move.number(),
                Marks.styled(review.mark()) + " " + review.cell(),
                messages.grade(review.grade()),
                review.best(),
                messages.name("value", review.before()),
                messages.name("value", review.after()));
    }

    private String change(MoveReview review) {
        return messages.name("value", review.before()) + "->" + messages.name("value", review.after());
    }

    private static MoveJson json(MoveReview review) {
        return new MoveJson(
                review.mark(),
                review.cell().toString(),
                review.before(),
                review.after(),
                review.best().toString(),
                review.grade());
    }
}
