package games.yomi.hitblow.ui;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.Guesser;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.repl.Seeding;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewPagesTest {
    // What a title and a prompt leave of 80x24, and a prompt of 40x12.
    private static final List<Window> ROOMS = List.of(new Window(80, 21), new Window(40, 11));

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyPageOfAClumsyGameFits(Language language) {
        HitBlowRules rules = Preset.NUMERON.rules().withTries(9);
        Random random = new Random(1);
        for (int i = 0; i < 4; i++) {
            DuelSetup duel = new DuelSetup(rules, new Seeding("s" + i, true), new Seats(Side.FIRST, Versus.HUMAN));
            Guesser guesser = new Guesser(new HitBlowSolver(rules), Level.EASY);
            DuelGame game = duel.start().play(rules.randomSecret(random)).play(rules.randomSecret(random));
            while (!game.isOver()) {
                game = game.play(guesser.next(game.guesses().clues(), random));
            }

            assertThat(pages(duel, game, language))
                    .hasSize(game.turns().size() + 1)
                    .allSatisfy(ReviewPagesTest::fits);
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aPuzzlesPagesFitAndEndInItsSecret(Language language) {
        PuzzleSetup puzzle = PuzzleSetup.draw(Preset.CLASSIC.rules(), Level.HARD, new Seeding("a", true));
        List<Picture> pages = pages(puzzle, puzzle.start().giveUp(), language);

        assertThat(pages).allSatisfy(ReviewPagesTest::fits);
        assertThat(Lists.last(Lists.last(pages).lines()))
                .contains(puzzle.puzzle().secret().toString());
    }

    private static <S extends HitBlowGame<S>> List<Picture> pages(HitBlowSetup<S> setup, S state, Language language) {
        return setup.coaching(new Messages(language, List.of(HitBlowModule.class), "yomi"))
                .fullReview(state, Progress.NONE)
                .pages();
    }

    private static void fits(Picture page) {
        for (Window room : ROOMS) {
            List<String> lines = page.draw(room);
            assertThat(room.holds(lines))
                    .as(Style.strip(String.join("\n", lines)))
                    .isTrue();
        }
    }
}
