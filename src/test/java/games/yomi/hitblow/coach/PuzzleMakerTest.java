package games.yomi.hitblow.coach;

import static games.yomi.hitblow.coach.SeededGames.fitting;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Level;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.solver.Candidates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleMakerTest {
    @ParameterizedTest
    @EnumSource(Preset.class)
    void oneSecretFitsNoClueIsIdleAndTheLevelIsAsAsked(Preset preset) {
        HitBlowRules rules = preset.rules();
        List<Code> secrets = SeededGames.secrets(rules);
        Random random = new Random(1);
        for (int i = 0; i < 6; i++) {
            Level level = List.of(Level.EASY, Level.NORMAL, Level.HARD).get(i % 3);
            Puzzle puzzle = PuzzleMaker.make(rules, level, random);

            assertThat(fitting(secrets, puzzle.clues())).containsExactly(puzzle.secret());
            assertThat(puzzle.clues()).noneMatch(Clue::isWin);
            for (Clue clue : puzzle.clues()) {
                List<Clue> others = new ArrayList<>(puzzle.clues());
                others.remove(clue);
                assertThat(fitting(secrets, others).size()).isGreaterThan(1);
            }
            assertThat(puzzle.level()).isEqualTo(level);
            assertThat(new Deductions(rules, puzzle.clues())
                            .remaining().stream()
                                    .map(step -> step.argument().technique())
                                    .max(Comparator.naturalOrder()))
                    .contains(puzzle.hardest())
                    .get()
                    .isNotEqualTo(Technique.EXHAUSTION);
        }
    }

    @Test
    void theSeedFixesThePuzzle() {
        HitBlowRules rules = Preset.CLASSIC.rules();
        assertThat(PuzzleMaker.make(rules, Level.HARD, new Random(7)))
                .isEqualTo(PuzzleMaker.make(rules, Level.HARD, new Random(7)))
                .isNotEqualTo(PuzzleMaker.make(rules, Level.HARD, new Random(8)));
    }

    @Test
    void rulesTooSmallForTheLevelGiveAnEasierPuzzle() {
        HitBlowRules rules = new HitBlowRules(1, 2, Repeats.NEITHER, HitBlowRules.NO_LIMIT);
        Puzzle puzzle = PuzzleMaker.make(rules, Level.HARD, new Random(1));
        assertThat(puzzle.level()).isEqualTo(Level.EASY);
        assertThat(puzzle.clues()).hasSize(1).noneMatch(Clue::isWin);
    }

    @Test
    void rulesTooLargeForTheLevelGiveAHarderPuzzle() {
        HitBlowRules rules = new HitBlowRules(10, 10, Repeats.NEITHER, HitBlowRules.NO_LIMIT);
        Puzzle puzzle = PuzzleMaker.make(rules, Level.EASY, new Random(1));
        assertThat(puzzle.level()).isEqualTo(Level.HARD);
        assertThat(Candidates.of(rules, puzzle.clues()).first(2)).containsExactly(puzzle.secret());
    }
}
