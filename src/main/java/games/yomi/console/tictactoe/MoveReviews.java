package games.yomi.console.tictactoe;

import static games.yomi.console.text.Table.Align.LEFT;
import static games.yomi.console.text.Table.Align.RIGHT;

import games.yomi.console.Grades;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Columns;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Table;
import games.yomi.game.Grade;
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
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The review of a tic-tac-toe game, in brief and in full. */
final class MoveReviews {
    private record Move(int number, TicTacToeBoard before, Cell cell) {}

    private static final Set<Grade> SLIPS = Set.of(Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER);

    private final Messages messages;
    private final Grades<Move, MoveReview> grades;

    MoveReviews(TicTacToeSolver solver, Messages messages) {
        this.messages = messages;
        this.grades = new Grades<>(move -> solver.review(move.before(), move.cell()));
    }

    /** How many of the people's moves got each grade, and each of their slips. */
    List<String> brief(TicTacToeGame game, Progress progress) {
        List<Move> moves = movesOf(game).stream()
                .filter(move -> !game.seats().isComputer(move.before().turn().side()))
                .toList();
        List<MoveReview> reviews = grades.of(moves, progress);
        if (moves.isEmpty()) {
            return List.of();
        }
        SortedMap<Grade, Integer> counts = new TreeMap<>();
        reviews.forEach(review -> counts.merge(review.grade(), 1, Integer::sum));
        StringJoiner summary = new StringJoiner(", ");
        counts.forEach(
                (grade, count) -> summary.add(messages.text("review.count", count, Grades.name(grade, messages))));
        List<String> lines = new ArrayList<>(List.of(messages.text("review.brief", summary)));
        for (int i = 0; i < moves.size(); i++) {
            if (SLIPS.contains(reviews.get(i).grade())) {
                lines.add(describe(moves.get(i), reviews.get(i)));
            }
        }
        return lines;
    }

    List<Report> full(TicTacToeGame game, Progress progress) {
        List<Move> moves = movesOf(game);
        List<MoveReview> reviews = grades.of(moves, progress);
        if (moves.isEmpty()) {
            return List.of(Report.text(List.of(messages.text("review.no-moves"))));
        }
        List<Report> reports = new ArrayList<>();
        Table table = new Table(RIGHT, LEFT, LEFT, LEFT, LEFT);
        table.add("", faint("review.move"), faint("review.value"), faint("review.best"), faint("review.grade"));
        for (int i = 0; i < moves.size(); i++) {
            MoveReview review = reviews.get(i);
            reports.add(Report.of(json(review)));
            table.add(
                    String.valueOf(i + 1),
                    Columns.left(Marks.styled(review.mark()), 2) + review.cell(),
                    review.before() == review.after() ? messages.name("value", review.after()) : change(review),
                    (review.before() == Value.UNKNOWN ? "~" : "") + review.best(),
                    Grades.name(review.grade(), messages));
        }
        reports.add(Report.text(table.lines()));
        boolean unproved = reviews.stream()
                .anyMatch(review -> review.before() == Value.UNKNOWN || review.after() == Value.UNKNOWN);
        reports.add(Report.text(
                unproved
                        ? List.of(faint("review.legend.value"), faint("review.legend.unproved"))
                        : List.of(faint("review.legend.value"))));
        reports.add(Report.text(turningPoint(game, moves, reviews)));
        return reports;
    }

    /** The last move that changed the game's value, since that is the one that decided it. */
    private List<String> turningPoint(TicTacToeGame game, List<Move> moves, List<MoveReview> reviews) {
        for (int i = moves.size() - 1; i >= 0; i--) {
            Grade grade = reviews.get(i).grade();
            if (grade == Grade.MISTAKE || grade == Grade.BLUNDER) {
                List<String> lines =
                        new ArrayList<>(List.of("", Style.STRONG.on(messages.text("review.turning-point"))));
                lines.addAll(BoardPicture.of(game.after(i + 1), messages).lines());
                lines.add(describe(moves.get(i), reviews.get(i)));
                return lines;
            }
        }
        return List.of("", messages.text("review.no-turning-point"));
    }

    private String describe(Move move, MoveReview review) {
        return messages.text(
                review.grade() == Grade.INACCURACY ? "review.slip" : "review.value-lost",
                move.number(),
                Marks.styled(review.mark()) + " " + review.cell(),
                Grades.name(review.grade(), messages),
                review.best(),
                messages.name("value", review.before()),
                messages.name("value", review.after()));
    }

    private String change(MoveReview review) {
        return messages.name("value", review.before()) + ">" + messages.name("value", review.after());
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

    private String faint(String key) {
        return Style.FAINT.on(messages.text(key));
    }
}
