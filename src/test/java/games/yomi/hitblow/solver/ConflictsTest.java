package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConflictsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|''",
                "0123=1,1 4567=0,2|''",
                "0123=0,0 4567=0,0|0123=0,0 4567=0,0",
                "0123=0,0 8888=1,0 4567=0,0|0123=0,0 4567=0,0",
                "1111=2,0 4567=0,1|1111=2,0"
            })
    void namesTheCluesToBlame(String clues, String conflict) {
        assertThat(Conflicts.smallest(Preset.CLASSIC.rules(), clues(clues))).isEqualTo(clues(conflict));
    }

    @Test
    void noSmallerSetConflicts() {
        HitBlowRules rules = Preset.NUMERON.rules();
        Random random = new Random(9);
        for (int i = 0; i < 60; i++) {
            List<Clue> clues = withOneFromAnotherGame(rules, 8, random);

            List<Clue> conflict = Conflicts.smallest(rules, clues);

            int smallest = IntStream.range(0, 1 << clues.size())
                    .filter(subset ->
                            Candidates.of(rules, select(clues, subset)).size() == 0)
                    .map(Integer::bitCount)
                    .min()
                    .orElse(0);
            assertThat(conflict).hasSize(smallest);
            assertThat(Games.fitting(rules, conflict).isEmpty()).isEqualTo(smallest > 0);
        }
    }

    @ParameterizedTest
    @CsvSource({"4,10,GUESS_ONLY", "7,10,SECRET_AND_GUESS", "10,10,NEITHER"})
    void blamesNoNeedlessClueAmongAHundred(int digits, int symbols, Repeats repeats) {
        HitBlowRules rules = Games.rules(digits, symbols, repeats);
        List<Clue> clues = withOneFromAnotherGame(rules, 100, new Random(11));

        List<Clue> conflict = Conflicts.smallest(rules, clues);

        assertThat(clues).containsSubsequence(conflict);
        assertThat(Candidates.of(rules, conflict).size()).isZero();
        for (int dropped = 0; dropped < conflict.size(); dropped++) {
            assertThat(Candidates.of(rules, select(conflict, ~(1 << dropped))).size())
                    .isPositive();
        }
    }

    private static List<Clue> withOneFromAnotherGame(HitBlowRules rules, int count, Random random) {
        List<Clue> clues = new ArrayList<>(Games.randomClues(rules, count - 1, random));
        clues.addAll(random.nextInt(count), Games.randomClues(rules, 1, random));
        return clues;
    }

    private static List<Clue> select(List<Clue> clues, int subset) {
        return IntStream.range(0, clues.size())
                .filter(index -> (subset & (1 << index)) != 0)
                .mapToObj(clues::get)
                .toList();
    }
}
