package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static games.yomi.hitblow.solver.Games.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.yomi.game.Effort;
import games.yomi.game.Lists;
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
import org.junit.jupiter.params.provider.EnumSource;

class AdviceTest {
    private final HitBlowSolver classic = new HitBlowSolver(Preset.CLASSIC.rules());

    @Test
    void opensClassicWithTheLowestDigits() {
        assertThat(classic.advise(List.of(), SearchOptions.NORMAL))
                .isEqualTo(new Advice(5040, new Code("0123"), true, 26_254, 5040));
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
                .isEqualTo(new Advice(360, new Code("4456"), true, 1435, 360));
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
    void isExactAtFiveDigitsWithUpTo150Secrets() {
        HitBlowRules rules = Games.rules(5, 10, Repeats.GUESS_ONLY);
        HitBlowSolver solver = new HitBlowSolver(rules);
        Random random = new Random(9);

        assertThat(Stream.generate(() -> Games.randomClues(rules, 3, random))
                        .filter(clues -> Candidates.of(rules, clues).size() <= 150)
                        .limit(15))
                .allMatch(clues -> solver.advise(clues, SearchOptions.NORMAL).exact());
    }

    @Test
    void aHintThatIsRolledOutIsWithinAHundredthOfAGuessOfTheOptimum() {
        HitBlowRules rules = Games.rules(5, 10, Repeats.GUESS_ONLY);
        HitBlowSolver solver = new HitBlowSolver(rules);
        SearchOptions prove = SearchOptions.of(Effort.PROVE);
        List<Clue> clues = clues("18898=0,1 01718=0,1 43305=1,1");

        Advice hint = solver.advise(clues, SearchOptions.NORMAL);

        long after = Games.fitting(rules, clues).stream()
                .map(secret -> Games.clue(secret, hint.guess()))
                .distinct()
                .filter(clue -> !clue.isWin())
                .mapToLong(
                        clue -> solver.advise(Lists.append(clues, clue), prove).total())
                .sum();
        assertThat(hint.exact()).isFalse();
        assertThat(hint.candidates() + after - solver.advise(clues, prove).total())
                .isBetween(0L, hint.candidates() / 100L);
    }

    @Test
    void aWinIsCountedWhereItsBagLacksABit() {
        HitBlowSolver solver =
                new HitBlowSolver(Games.rules(7, 10, Repeats.SECRET_AND_GUESS).withHardRule());

        List<Clue> clues = clues("0000009=6,0 0000008=6,0");

        // The secrets are 0000000 to 0000007, and a guess that fits rules out only itself.
        assertThat(solver.advise(clues, new Deadline(3), SearchOptions.of(Effort.PROVE)))
                .returns(8, Advice::candidates)
                .returns(3, Advice::found)
                .returns(new Code("0000000"), Advice::guess);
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

        assertAgreesWithBruteForce(rules, List.of(Deadline.NONE));
    }

    @ParameterizedTest
    @CsvSource({
        "1,10,NEITHER,false", "2,6,GUESS_ONLY,false", "2,7,NEITHER,false", "3,3,SECRET_AND_GUESS,false",
        "3,4,GUESS_ONLY,false", "5,2,SECRET_AND_GUESS,false", "2,10,NEITHER,true", "2,7,GUESS_ONLY,true",
        "3,5,GUESS_ONLY,true", "4,4,GUESS_ONLY,true", "3,5,NEITHER,true", "3,4,SECRET_AND_GUESS,true"
    })
    void deadlinesAndTheHardRuleAgreeWithBruteForce(int digits, int symbols, Repeats repeats, boolean hard) {
        assertAgreesWithBruteForce(
                Games.hardIf(hard, Games.rules(digits, symbols, repeats)),
                Stream.of(0, 1, 2, 3, 4, 5, 7, 8).map(Deadline::new).toList());
    }

    private static void assertAgreesWithBruteForce(HitBlowRules rules, List<Deadline> deadlines) {
        HitBlowSolver solver = new HitBlowSolver(rules);
        BruteForce bruteForce = new BruteForce(rules);
        Random random = new Random(5);

        for (int i = 0; i < 30; i++) {
            List<Clue> clues = Games.randomClues(rules, i % 3, random);
            Deadline deadline = deadlines.get(i % deadlines.size());
            BruteForce.Result best = bruteForce.best(clues, deadline);
            for (Effort effort : Effort.values()) {
                Advice advice = solver.advise(clues, deadline, SearchOptions.of(effort));
                assertThat(advice.candidates())
                        .isEqualTo(Games.fitting(rules, clues).size());
                assertThat(advice.guess()).isIn(Games.allowed(rules, clues));
                assertThat(advice.exact() || effort == Effort.QUICK).isTrue();
                if (advice.exact()) {
                    assertThat(new BruteForce.Result(advice.candidates() - advice.found(), (int) advice.total()))
                            .as("%s with %s at effort %s", clues, deadline, effort)
                            .isEqualTo(best)
                            .isEqualTo(bruteForce.with(advice.guess(), clues, deadline));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLastTryGoesToACodeThatCanBeTheSecret(Effort effort) {
        HitBlowRules rules = Preset.CLASSIC.rules().withTries(3);
        List<Clue> clues = clues("1235=3,0 1236=3,0");

        Advice advice = new HitBlowSolver(rules).advise(clues, SearchOptions.of(effort));

        assertThat(advice.guess()).isIn(Games.fitting(rules, clues));
        assertThat(advice).returns(1, Advice::found).returns(true, Advice::exact);
    }

    @Test
    void aGuessThatAlwaysWinsInTimeBeatsOneWithTheSameTotal() {
        HitBlowRules rules = Preset.MASTERMIND.rules().withTries(5);
        List<Clue> clues = clues("1123=1,0 1445=1,0 3466=0,0");

        Advice advice = new HitBlowSolver(rules).advise(clues, SearchOptions.NORMAL);

        assertThat(advice).returns(true, Advice::findsAll).returns(true, Advice::exact);
        assertThat(Games.fitting(rules, clues).stream().map(secret -> Games.clue(secret, advice.guess())))
                .doesNotHaveDuplicates();
    }

    @Test
    void cluesBeyondTheLimitAreAnsweredAsWithoutOne() {
        List<Clue> clues = clues("0123=0,1 4567=0,2");

        assertThat(new HitBlowSolver(Preset.CLASSIC.rules().withTries(2)).advise(clues, SearchOptions.NORMAL))
                .isEqualTo(classic.advise(clues, SearchOptions.NORMAL));
    }

    @ParameterizedTest
    @EnumSource
    void isExactOnThePresetsWithUpToThreeTriesLeft(Preset preset) {
        HitBlowSolver solver = new HitBlowSolver(preset.rules());
        Random random = new Random(8);

        for (int i = 0; i < 12; i++) {
            List<Clue> clues = Games.randomClues(preset.rules(), i % 4, random);
            assertThat(solver.advise(clues, new Deadline(1 + i % 3), SearchOptions.NORMAL)
                            .exact())
                    .as("%s", clues)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"0,false,26254", "7,false,26254", "0,true,26668"})
    void theOptimalAverageIsThatOfTheRulesInForce(int tries, boolean hard, int total) {
        assertThat(new HitBlowSolver(Games.hardIf(hard, Preset.CLASSIC.rules().withTries(tries))).optimalAverage())
                .hasValue(total / 5040.0);
    }

    @Test
    void aLimitThatBitesRaisesTheOptimalAverageOrLeavesNone() {
        HitBlowRules rules = Preset.MASTERMIND.rules();

        assertThat(new HitBlowSolver(rules.withTries(5)).optimalAverage()).hasValue(5626 / 1296.0);
        assertThat(new HitBlowSolver(rules.withTries(4)).optimalAverage()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2,false,35", "4,false,20000", "4,true,20000"})
    void heedsADeadlineAndTheHardRuleWhereNothingCanBeProved(int triesLeft, boolean hard, int mostFound) {
        HitBlowRules rules = Games.hardIf(hard, Games.rules(7, 10, Repeats.GUESS_ONLY));
        List<Clue> clues = clues("0123456=1,4");

        Advice advice = new HitBlowSolver(rules).advise(clues, new Deadline(triesLeft), SearchOptions.NORMAL);

        assertThat(advice.exact()).isFalse();
        assertThat(advice.found()).isBetween(2, mostFound);
        assertThat(!hard || Games.fitsAll(advice.guess(), clues)).isTrue();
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
