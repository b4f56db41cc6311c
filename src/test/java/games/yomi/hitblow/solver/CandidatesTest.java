package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CandidatesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|5040", "4089=0,0|360", "0123=0,0 4567=0,0|0", "1123=4,0|0", "0123=4,0|1"})
    void countsTheSecretsThatFit(String clues, int size) {
        assertThat(Candidates.of(Preset.CLASSIC.rules(), clues(clues)).size()).isEqualTo(size);
    }

    @ParameterizedTest
    @EnumSource
    void listsWhatTheJudgeAccepts(Preset preset) {
        Random random = new Random(8);
        for (int i = 0; i < 40; i++) {
            List<Clue> clues = Games.randomClues(preset.rules(), 1 + i % 4, random);

            assertThat(Candidates.of(preset.rules(), clues).first(Integer.MAX_VALUE))
                    .isEqualTo(Games.fitting(preset.rules(), clues));
        }
    }

    @Test
    void handlesTenMillionSecrets() {
        HitBlowRules rules = Games.rules(7, 10, Repeats.SECRET_AND_GUESS);
        Candidates withoutZeros = Candidates.of(rules, clues("0000000=0,0"));

        assertThat(withoutZeros.size()).isEqualTo(9 * 9 * 9 * 9 * 9 * 9 * 9);
        assertThat(withoutZeros.first(2)).containsExactly(new Code("1111111"), new Code("1111112"));
        assertThat(withoutZeros.first(0)).isEmpty();
        assertThat(Candidates.of(rules, clues("9999999=7,0")).first(2)).containsExactly(new Code("9999999"));
    }
}
