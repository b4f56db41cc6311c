package games.yomi.tictactoe.ui;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.repl.Coaching;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.coach.GameReview;
import games.yomi.tictactoe.coach.GradedMove;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The review of a tic-tac-toe game: in brief, in full, and page by page. */
record MoveReviewView(Messages messages) {
    private record MoveJson(
            Mark mark,
            String cell,
            Value before,
            Value after,
            String best,
            Grade grade,
            int accuracy,
            boolean exact,
            boolean forced,
            @Nullable String why,
            @Nullable List<String> line) {}

    /** Each side's accuracy and grades, and the one move to learn from. */
    List<String> brief(GameReview game) {
        if (game.moves().isEmpty()) {
            return List.of();
        }
        List<String> lines = Lists.concat(List.of(""), totals(game));
        return game.turningPoint()
                .filter(GradedMove::isBelowGood)
                .or(() -> game.worst().filter(GradedMove::isBelowGood))
                .map(move -> Lists.concat(lines, describe(move)))
                .orElse(lines);
    }

    Coaching.Review full(GameReview game) {
        if (game.moves().isEmpty()) {
            return new Coaching.Review(List.of(Report.text(messages.text("review.no-moves"))), List.of());
        }
        List<Report> reports = new ArrayList<>(List.of(Report.text(table(game))));
        List<Picture> pages = new ArrayList<>();
        for (GradedMove move : game.moves()) {
            reports.add(Report.of(json(move), move.flaw().isPresent() ? explain(move) : List.of()));
            pages.add(page(move));
        }
        reports.add(Report.text(Lists.concat(List.of(""), Lists.concat(totals(game), turningPoint(game)))));
        pages.add(summingUp(game));
        return new Coaching.Review(reports, pages);
    }

    /** The board after a move, or before it if there was a win to show, with the forced line or else the best move. */
    BoardPicture picture(GradedMove move) {
        MoveReview review = move.review();
        boolean showsMissedWin = !review.line().isEmpty() && review.after() != Value.LOSS;
        TicTacToeBoard board = showsMissedWin ? move.board() : move.board().place(review.cell());
        BoardPicture picture = BoardPicture.of(board, Optional.of(review.cell()), messages);
        return review.line().isEmpty() ? picture.advising(review.best(), Map.of()) : picture.numbering(review.line());
    }

    /** The move with its grade, and then the reason for any grade but best. */
    List<String> describe(GradedMove move) {
        MoveReview review = move.review();
        String key = move.flaw().isPresent() ? "review.move.worse" : "review.move.best";
        return Lists.concat(
                List.of(messages.text(key, move.number(), played(review), grade(review), best(review))),
                why(move).stream().toList());
    }

    /** What the numbers on the move's picture mean, if it has any. */
    List<String> legend(MoveReview review) {
        Mark winner = review.after() == Value.LOSS ? review.mark().other() : review.mark();
        return review.line().isEmpty()
                ? List.of()
                : List.of(messages.faint(
                        winner == review.mark() ? "review.line.missed" : "review.line.allowed", Marks.plain(winner)));
    }

    Object json(GradedMove move) {
        MoveReview review = move.review();
        return new MoveJson(
                review.mark(),
                review.cell().toString(),
                review.before(),
                review.after(),
                review.best().toString(),
                review.grade(),
                review.accuracy(),
                review.exact(),
                review.forced(),
                why(move).map(Style::strip).orElse(null),
                review.grade() == Grade.BLUNDER ? Lists.texts(review.line()) : null);
    }

    private List<String> table(GameReview game) {
        TextTable table = new TextTable(RIGHT, LEFT, LEFT, LEFT, LEFT);
        table.add(
                "",
                messages.faint("review.move"),
                messages.faint("review.value"),
                messages.faint("review.best"),
                messages.faint("review.grade"));
        for (GradedMove move : game.moves()) {
            MoveReview review = move.review();
            table.add(
                    String.valueOf(move.number()),
                    Columns.left(Marks.styled(review.mark()), 3) + review.cell(),
                    value(review),
                    best(review),
                    grade(review));
        }
        List<String> lines = Lists.append(table.lines(), messages.faint("review.legend.value"));
        return game.exact() ? lines : Lists.append(lines, messages.faint("review.legend.unproved"));
    }

    /** A worse move in the plain review, where only a blunder is drawn. */
    private List<String> explain(GradedMove move) {
        List<String> lines = Lists.concat(List.of(""), describe(move));
        return move.review().grade() == Grade.BLUNDER
                ? Lists.concat(lines, Lists.concat(picture(move).lines(), legend(move.review())))
                : lines;
    }

    private Picture page(GradedMove move) {
        MoveReview review = move.review();
        List<String> facts = new ArrayList<>(List.of(Style.STRONG.on(played(review)), grade(review)));
        move.flaw().ifPresent(flaw -> facts.add(messages.text("review.page.best", best(review))));
        if (!review.forced()) {
            facts.add(messages.text("review.page.accuracy", Numbers.estimateMark(review.exact()) + review.accuracy()));
        }
        String sentence = why(move)
                .orElseGet(() -> messages.text(
                        review.forced() ? "review.page.forced" : "review.page." + Names.of(review.after()),
                        Marks.styled(review.mark())));
        return new ReviewPage(picture(move), Lists.concat(facts, legend(review)), List.of(sentence));
    }

    private Picture summingUp(GameReview game) {
        GradedMove shown = game.turningPoint().orElse(Lists.last(game.moves()));
        return new ReviewPage(
                picture(shown),
                Lists.concat(List.of(Style.STRONG.on(messages.text("review.page.summary"))), legend(shown.review())),
                Lists.concat(totals(game), turningPoint(game)));
    }

    /** One line for each side that has moves. */
    private List<String> totals(GameReview game) {
        List<String> lines = new ArrayList<>();
        for (Mark mark : Mark.values()) {
            GameReview side = game.movesBy(mark);
            SortedMap<Grade, Integer> counts = new TreeMap<>();
            side.moves().forEach(move -> counts.merge(move.review().grade(), 1, Integer::sum));
            side.accuracy()
                    .ifPresent(accuracy -> lines.add(messages.text(
                            "review.totals",
                            Marks.styled(mark),
                            Style.STRONG.on(Numbers.estimateMark(side.exact()) + Math.round(accuracy)),
                            messages.list(counts.entrySet().stream()
                                    .map(count -> messages.text(
                                            "review.count", count.getValue(), messages.grade(count.getKey())))
                                    .toList()))));
        }
        return lines;
    }

    private List<String> turningPoint(GameReview game) {
        if (game.turningPoint().isEmpty()) {
            String verdict = game.winner()
                    .map(winner -> messages.text("review.turn.none.won", Marks.styled(winner)))
                    .orElse(messages.text("review.turn.none"));
            return List.of("", verdict);
        }
        GradedMove move = game.turningPoint().get();
        boolean proved = move.review().changedResult() && move.review().exact();
        String key = proved ? "review.turn.proved" : "review.turn.estimated";
        return Lists.concat(
                List.of("", Style.STRONG.on(messages.text(key, move.number(), played(move.review())))),
                why(move).stream().toList());
    }

    private Optional<String> why(GradedMove move) {
        return move.flaw().map(flaw -> FlawView.of(flaw).sentence(move.review(), messages));
    }

    private String value(MoveReview review) {
        String after = messages.name("value", review.after());
        return review.before() == review.after() ? after : messages.name("value", review.before()) + "->" + after;
    }

    private String grade(MoveReview review) {
        return review.exact()
                ? messages.grade(review.grade())
                : messages.text("grade.estimated", messages.grade(review.grade()));
    }

    private static String played(MoveReview review) {
        return Marks.styled(review.mark()) + " " + review.cell();
    }

    private static String best(MoveReview review) {
        return Numbers.estimateMark(review.before() != Value.UNKNOWN || review.forced()) + review.best();
    }
}
