package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static games.yomi.hitblow.solver.Games.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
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

class AdviceTest {
    private final HitBlowSolver classic = new HitBlowSolver(Preset.CLASSIC.rules());

    @Test
    void opensClassicWithTheLowestDigits() {
        assertThat(classic.advise(List.of(), SearchOptions.NORMAL))
                .isEqualTo(new Advice(5040, new Code("0123"), true, 26_254));
        assertThat(classic.optimalAverage()).hasValue(26_254 / 5040.0);
    }

    @Test
    void knowsNoOptimalAverageWithoutABook() {
        assertThat(new HitBlowSolver(Games.rules(5, 10, Repeats.NEITHER)).optimalAverage())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"NORMAL", "PROVE"})
    void repeatsADigitWhereThatIsBest(Effort effort) {
        assertThat(classic.advise(clues("0123=0,0"), SearchOptions.of(effort)))
                .isEqualTo(new Advice(360, new Code("4456"), true, 1435));
    }

    @Test
    void doesNotCallALookOneMoveAheadExact() {
        assertThat(classic.advise(clues("0123=0,1"), SearchOptions.of(Effort.QUICK))
                        .exact())
                .isFalse();
    }

    @Test
    void anUnprovedTotalIsCloseToTheOptimum() {
        HitBlowSolver solver = new HitBlowSolver(Games.rules(4, 9, Repeats.GUESS_ONLY));

        Advice estimate = solver.advise(List.of(), SearchOptions.NORMAL);
        long optimum = solver.advise(List.of(), SearchOptions.of(Effort.PROVE)).total();

        assertThat(estimate.exact()).isFalse();
        assertThat(estimate.total()).isBetween(optimum, optimum + optimum / 100);
    }

    @Test
    void theAverageOfASampledPositionIsCloseToThatOfPlayingItAllOut() {
        HitBlowSolver solver = new HitBlowSolver(Games.rules(8, 8, Repeats.GUESS_ONLY));
        Strategy strategy = solver.strategy(SearchOptions.of(Effort.QUICK));
        double played = (double) strategy.total() / strategy.secrets();

        assertThat(solver.advise(List.of(), SearchOptions.NORMAL).average()).isBetween(played - 0.5, played + 0.5);
    }

    @Test
    void rejectsCluesThatNoSecretFits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> classic.advise(clues("0123=0,0 4567=0,0"), SearchOptions.NORMAL));
    }

    @ParameterizedTest
    @CsvSource({
        "1,7,NEITHER", "2,6,GUESS_ONLY", "2,7,NEITHER", "2,5,SECRET_AND_GUESS", "3,3,SECRET_AND_GUESS",
        "3,4,SECRET_AND_GUESS", "3,5,GUESS_ONLY", "3,5,NEITHER", "4,4,GUESS_ONLY", "4,3,SECRET_AND_GUESS",
        "6,2,SECRET_AND_GUESS"
    })
    void whatIsCalledExactAgreesWithBruteForce(int digits, int symbols, Repeats repeats) {
        HitBlowRules rules = Games.rules(digits, symbols, repeats);
        HitBlowSolver solver = new HitBlowSolver(rules);
        BruteForce bruteForce = new BruteForce(rules);
        Random random = new Random(5);

        for (int i = 0; i < 30; i++) {
            List<Clue> clues = Games.randomClues(rules, i % 3, random);
            List<Code> secrets = Games.fitting(rules, clues);
            for (Effort effort : Effort.values()) {
                Advice advice = solver.advise(clues, SearchOptions.of(effort));
                assertThat(advice.candidates()).isEqualTo(secrets.size());
                assertThat(advice.exact() || effort == Effort.QUICK).isTrue();
                if (advice.exact()) {
                    assertThat(advice.total())
                            .as("%s at effort %s", clues, effort)
                            .isEqualTo(bruteForce.total(secrets))
                            .isEqualTo(bruteForce.total(secrets, advice.guess()));
                }
            }
        }
    }

    @Test
    void answersDependNeitherOnEarlierQuestionsNorOnOtherCallers() {
        Random random = new Random(6);
        List<List<Clue>> positions = Stream.generate(() -> Games.randomClues(Preset.CLASSIC.rules(), 3, random))
                .limit(12)
                .toList();

        assertThat(positions.parallelStream().map(clues -> classic.advise(clues, options(Effort.NORMAL, 4))))
                .containsExactlyElementsOf(positions.stream()
                        .map(clues ->
                                new HitBlowSolver(Preset.CLASSIC.rules()).advise(clues, options(Effort.NORMAL, 1)))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"10,10,GUESS_ONLY,16", "7,10,SECRET_AND_GUESS,10", "10,5,SECRET_AND_GUESS,10"})
    void findsASecretUnderTheLargestRules(int digits, int symbols, Repeats repeats, int mostGuesses) {
        HitBlowRules rules = Games.rules(digits, symbols, repeats);
        HitBlowSolver solver = new HitBlowSolver(rules);
        Code secret = rules.randomSecret(new Random(7));
        List<Clue> clues = new ArrayList<>();

        Advice advice = solver.advise(clues, SearchOptions.NORMAL);
        assertThat(advice.candidates()).isEqualTo(rules.secretCount());
        assertThat(advice.exact()).isFalse();
        while (!advice.guess().equals(secret)) {
            clues.add(Games.clue(secret, rules.guess(advice.guess().digits())));
            Advice next = solver.advise(clues, SearchOptions.NORMAL);
            assertThat(next.candidates()).isLessThan(advice.candidates());
            advice = next;
        }

        assertThat(clues).hasSizeLessThan(mostGuesses);
    }
}
