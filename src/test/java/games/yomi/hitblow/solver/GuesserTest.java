package games.yomi.hitblow.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Level;
import games.yomi.game.Side;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GuesserTest {
    private static final HitBlowRules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @CsvSource({"EASY,2", "NORMAL,3", "HARD,100"})
    void eachGuessIsNewAndFitsTheCluesRemembered(Level level, int memory) {
        Random random = new Random(12);
        for (int i = 0; i < 50; i++) {
            List<Clue> game = play(CLASSIC, level, random);

            assertThat(game).doesNotHaveDuplicates();
            for (int turn = 1; turn < game.size(); turn++) {
                Code guess = game.get(turn).guess();
                assertThat(game.subList(Math.max(0, turn - memory), turn)).allMatch(clue -> clue.fits(guess));
            }
        }
    }

    @Test
    void theLevelsRiseInStrength() {
        assertThat(averageGuesses(Level.EASY, 200)).isGreaterThan(10);
        assertThat(averageGuesses(Level.NORMAL, 1000)).isBetween(7.2, 8.0);
        assertThat(averageGuesses(Level.HARD, 1000)).isBetween(5.3, 5.7);
        assertThat(averageGuesses(Level.BEST, 50)).isLessThan(5.6);
    }

    @ParameterizedTest
    @EnumSource
    void theSameSeedGivesTheSameGame(Level level) {
        assertThat(play(CLASSIC, level, new Random(13))).isEqualTo(play(CLASSIC, level, new Random(13)));
    }

    @ParameterizedTest
    @EnumSource
    void neverRepeatsEvenWhereCluesSayAlmostNothing(Level level) {
        Random random = new Random(14);
        for (int i = 0; i < 20; i++) {
            assertThat(play(Games.rules(1, 10, Repeats.NEITHER), level, random)).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyLevelKeepsToTheHardRule(Level level) {
        Random random = new Random(17);
        for (int i = 0; i < 10; i++) {
            List<Clue> game = play(CLASSIC.withHardRule(), level, random);

            for (int turn = 1; turn < game.size(); turn++) {
                assertThat(Games.fitsAll(game.get(turn).guess(), game.subList(0, turn)))
                        .isTrue();
            }
        }
    }

    @Test
    void bestSpendsItsLastChanceInADuelOnACodeThatFits() {
        List<Clue> own = Games.clues("0123=0,2 1245=0,2 5631=0,2 2357=0,2");
        Deadline deadline = Deadline.inDuel(CLASSIC, Side.SECOND, own, Games.clues("8937=4,0"));
        Guesser best = new Guesser(new HitBlowSolver(CLASSIC), Level.BEST);

        assertThat(best.next(own, new Random(0))).isEqualTo(new Code("6412"));
        assertThat(Games.fitting(CLASSIC, own)).hasSize(6).contains(best.next(own, deadline, new Random(0)));
    }

    private static double averageGuesses(Level level, int games) {
        Random random = new Random(15);
        return Stream.generate(() -> play(CLASSIC, level, random))
                .limit(games)
                .mapToInt(List::size)
                .average()
                .orElseThrow();
    }

    private static List<Clue> play(HitBlowRules rules, Level level, Random random) {
        Guesser guesser = new Guesser(new HitBlowSolver(rules), level);
        Code secret = rules.randomSecret(random);
        List<Clue> clues = new ArrayList<>();
        while (clues.stream().noneMatch(Clue::isWin)) {
            clues.add(Games.clue(secret, guesser.next(clues, random)));
        }
        return clues;
    }
}
