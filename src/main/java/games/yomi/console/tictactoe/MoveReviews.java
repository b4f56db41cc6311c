package games.yomi.console.tictactoe;

import static games.yomi.console.text.Table.Align.LEFT;
import static games.yomi.console.text.Table.Align.RIGHT;

import games.yomi.console.GradeCache;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Columns;
import games.yomi.console.text.GradeNames;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Table;
import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.json.JsonObject;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The review of a tic-tac-toe game, in brief and in full. */
final class MoveReviews {
    private record Move(int number, TicTacToeBoard before, Cell cell) {}

    private record Graded(int number, MoveReview review) {
        boolean lostValue() {
            return review.grade() == Grade.MISTAKE || review.grade() == Grade.BLUNDER;
        }

        boolean isSlip() {
            return lostValue() || review.grade() == Grade.INACCURACY;
        }

        boolean isUnproved() {
            return review.before() == Value.UNKNOWN || review.after() == Value.UNKNOWN;
        }
    }

    private final Messages messages;
    private final GradeCache<Move, Graded> grades;

    MoveReviews(TicTacToeSolver solver, Messages messages) {
        this.messages = messages;
        this.grades = new GradeCache<>(move -> new Graded(move.number(), solver.review(move.before(), move.cell())));
    }

    /** How many of the people's moves got each grade, and each of their slips. */
    List<String> brief(TicTacToeGame game, Progress progress) {
        List<Move> own = movesOf(game).stream()
                .filter(move -> !game.seats().isComputer(move.before().turn().side()))
                .toList();
        List<Graded> graded = grades.of(own, progress);
        if (graded.isEmpty()) {
            return List.of();
        }
        SortedMap<Grade, Integer> counts = new TreeMap<>();
        graded.forEach(move -> counts.merge(move.review().grade(), 1, Integer::sum));
        String summary = counts.entrySet().stream()
                .map(count ->
                        messages.text("review.count", count.getValue(), GradeNames.styled(count.getKey(), messages)))
                .reduce((earlier, next) -> messages.text("list", earlier, next))
                .orElseThrow();
        List<String> lines = new ArrayList<>(List.of("", messages.text("review.brief", summary)));
        graded.stream().filter(Graded::isSlip).map(this::describe).forEach(lines::add);
        return counts.containsKey(Grade.UNKNOWN) ? Lists.append(lines, messages.faint("review.legend.unknown")) : lines;
    }

    List<Report> full(TicTacToeGame game, Progress progress) {
        List<Graded> graded = grades.of(movesOf(game), progress);
        if (graded.isEmpty()) {
            return List.of(Report.text(List.of(messages.text("review.no-moves"))));
        }
        List<Report> reports = new ArrayList<>();
        graded.forEach(move -> reports.add(Report.of(json(move.review()))));
        reports.add(Report.text(table(graded)));
        reports.add(Report.text(turningPoint(game, graded)));
        return reports;
    }

    private List<String> table(List<Graded> graded) {
        Table table = new Table(RIGHT, LEFT, LEFT, LEFT, LEFT);
        table.add(
                "",
                messages.faint("review.move"),
                messages.faint("review.value"),
                messages.faint("review.best"),
                messages.faint("review.grade"));
        for (Graded move : graded) {
            MoveReview review = move.review();
            table.add(
                    String.valueOf(move.number()),
                    Columns.left(Marks.styled(review.mark()), 3) + review.cell(),
                    review.before() == review.after() ? messages.name("value", review.after()) : change(review),
                    (review.before() == Value.UNKNOWN ? "~" : "") + review.best(),
                    GradeNames.styled(review.grade(), messages));
        }
        List<String> lines = Lists.append(table.lines(), messages.faint("review.legend.value"));
        return graded.stream().anyMatch(Graded::isUnproved)
                ? Lists.append(lines, messages.faint("review.legend.unproved"))
                : lines;
    }

    /** The last move that changed the game's value, since that is the one that decided it. */
    private List<String> turningPoint(TicTacToeGame game, List<Graded> graded) {
        List<Graded> turns = graded.stream().filter(Graded::lostValue).toList();
        if (turns.isEmpty()) {
            return List.of("", messages.text("review.no-turning-point"));
        }
        Graded decisive = Lists.last(turns);
        List<String> lines = new ArrayList<>(List.of("", Style.STRONG.on(messages.text("review.turning-point"))));
        lines.addAll(BoardPicture.of(game.after(decisive.number()), messages).lines());
        lines.add(describe(decisive));
        return lines;
    }

    private String describe(Graded move) {
        MoveReview review = move.review();
        return messages.text(
                move.lostValue() ? "review.value-lost" : "review.slip",
                move.number(),
                Marks.styled(review.mark()) + " " + review.cell(),
                GradeNames.styled(review.grade(), messages),
                review.best(),
                messages.name("value", review.before()),
                messages.name("value", review.after()));
    }

    private String change(MoveReview review) {
        return messages.name("value", review.before()) + "->" + messages.name("value", review.after());
    }

    private static JsonObject json(MoveReview review) {
        return JsonObject.of("mark", review.mark())
                .with("cell", review.cell())
                .with("before", review.before())
                .with("after", review.after())
                .with("best", review.best())
                .with("grade", review.grade());
    }

    private static List<Move> movesOf(TicTacToeGame game) {
        return IntStream.range(0, game.moves().size())
                .mapToObj(
                        i -> new Move(i + 1, game.after(i).board(), game.moves().get(i)))
                .toList();
    }
}
