package games.yomi.hitblow.solver.exact;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.Games;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessBoundsTest {
    @ParameterizedTest
    @CsvSource({"4,7,GUESS_ONLY", "5,4,SECRET_AND_GUESS", "8,3,SECRET_AND_GUESS", "10,2,SECRET_AND_GUESS"})
    void boundsAllGuessesAtOnceAsSplittingByEachWould(int digits, int symbols, Repeats repeats) {
        PackedRules rules = new PackedRules(Games.rules(digits, symbols, repeats));
        Position position = Position.complete(rules, Games.randomClues(rules.unpacked(), 1, new Random(2)));
        ScoreMatrix matrix = new ScoreMatrix(position, new CostModel(rules));
        SecretSet set = matrix.setOf(position);
        GuessBounds bounds = new GuessBounds(matrix, new PartCounter(matrix));

        bounds.countParts(set);
        int lowest = bounds.measureParts(set);

        int[] expected = Arrays.stream(matrix.guesses)
                .mapToInt(guess -> position.size()
                        + position.after(guess).stream()
                                .mapToInt(part -> bounds.ofPart(matrix.setOf(part)))
                                .sum())
                .toArray();
        assertThat(lowest).isEqualTo(Arrays.stream(expected).min().orElseThrow());
        assertThat(expected[bounds.mostPromising()]).isEqualTo(lowest);
        for (int guess = 0; guess < expected.length; guess++) {
            assertThat(bounds.ofGuess(guess)).isEqualTo(expected[guess]);
            assertThat((bounds.below(guess / Long.SIZE, lowest + 5) & (1L << guess)) != 0)
                    .isEqualTo(expected[guess] < lowest + 5);
        }
    }
}
