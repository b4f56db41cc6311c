package games.yomi.tictactoe.ui;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Level;
import games.yomi.game.Progress;
import games.yomi.game.Seats;
import games.yomi.game.Seed;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.screen.Columns;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.coach.Flaw;
import games.yomi.tictactoe.coach.Flaw.Fork;
import games.yomi.tictactoe.coach.GameReview;
import games.yomi.tictactoe.coach.TicTacToeCoach;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.MoveReview.Lengths;
import games.yomi.tictactoe.solver.Opponent;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTest {
    private static final Seats PEOPLE = new Seats(Side.FIRST, Versus.HUMAN);

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyReasonFitsUnderTheLargestBoardInTheSmallestWindow(Language language) {
        Cell cell = new Cell(0, 0);
        Fork fork = new Fork(cell, List.of(cell, cell));
        Lengths lengths = new Lengths(10, 12, false);
        List<Flaw> flaws = List.of(
                new Flaw.MissedWin(),
                new Flaw.MissedBlock(cell),
                new Flaw.AllowedFork(fork, false),
                new Flaw.AllowedFork(fork, true),
                new Flaw.AllowedForcedWin(cell, fork),
                new Flaw.MissedFork(fork),
                new Flaw.MissedForcedWin(Optional.of(fork)),
                new Flaw.MissedForcedWin(Optional.empty()),
                new Flaw.SlowerWin(lengths),
                new Flaw.QuickerLoss(lengths, fork),
                new Flaw.UnprovedDraw(),
                new Flaw.IgnoredLine(3),
                new Flaw.UnbuiltLine(3),
                new Flaw.FewerLines(10, 15),
                new Flaw.EmptierLines());
        MoveReview review = new TicTacToeSolver(TicTacToeRules.STANDARD)
                .review(TicTacToeBoard.empty(TicTacToeRules.STANDARD), cell);
        Messages messages = messages(language);

        assertThat(flaws.stream().map(Object::getClass).distinct()).hasSameSizeAs(Flaw.class.getPermittedSubclasses());
        assertThat(flaws.stream().map(FlawView::of)).allSatisfy(view -> {
            assertThat(Columns.wrap(view.sentence(review, messages), 39)).hasSizeLessThanOrEqualTo(2);
            assertThat(Columns.width(messages.text("mistake." + view.kind()))).isLessThanOrEqualTo(36);
        });
    }

    @ParameterizedTest
    @CsvSource({"3, 3", "5, 4", "8, 3"})
    void everyPageOfAnUnfinishedGameFitsItsWindow(int side, int line) {
        TicTacToeRules rules = new TicTacToeRules(side, side, line);
        TicTacToeGame game = play(rules, Level.EASY, Level.EASY, 1).after(4);
        GameReview review = new TicTacToeCoach(rules).review(game, mark -> true, Progress.NONE);
        for (Language language : Language.values()) {
            List<Picture> pages =
                    new MoveReviewView(messages(language)).full(review).pages();

            assertThat(pages).hasSize(5);
            for (Window room : List.of(new Window(80, 21), new Window(40, 11))) {
                assertThat(pages).allMatch(page -> room.holds(page.draw(room)));
                assertThat(pages.subList(0, 4))
                        .allMatch(page -> Style.strip(page.draw(room).get(0)).matches(" +a +b.*"));
            }
        }
    }

    @Test
    void accuracyRisesWithTheLevel() {
        List<Double> accuracies =
                Stream.of(Level.values()).map(ReviewTest::accuracyOf).toList();

        assertThat(accuracies).isSorted().doesNotHaveDuplicates().endsWith(100.0);
    }

    /** The mean over games against level normal on 5x5, with each mark in turn. */
    private static double accuracyOf(Level level) {
        TicTacToeRules rules = TicTacToeRules.withUsualLine(5, 5);
        TicTacToeCoach coach = new TicTacToeCoach(rules);
        return IntStream.range(0, 12)
                .mapToDouble(seed -> {
                    Mark own = seed % 2 == 0 ? Mark.O : Mark.X;
                    TicTacToeGame game = own == Mark.O
                            ? play(rules, level, Level.NORMAL, seed)
                            : play(rules, Level.NORMAL, level, seed);
                    return coach.review(game, own::equals, Progress.NONE)
                            .accuracy()
                            .orElseThrow();
                })
                .average()
                .orElseThrow();
    }

    private static TicTacToeGame play(TicTacToeRules rules, Level noughts, Level crosses, int seed) {
        Random random = new Seed("seed " + seed).random("game");
        TicTacToeGame game = TicTacToeGame.start(rules, PEOPLE);
        while (!game.isOver()) {
            Level level = game.board().turn() == Mark.O ? noughts : crosses;
            game = game.play(new Opponent(level).move(game.board(), random));
        }
        return game;
    }

    private static Messages messages(Language language) {
        return new Messages(language, List.of(TicTacToeModule.class), "yomi");
    }
}
