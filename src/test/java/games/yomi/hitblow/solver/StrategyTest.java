package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import games.yomi.game.Effort;
import games.yomi.game.RefusedException;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.Score;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StrategyTest {
    private static final MemoryBudget SMALL_HEAP = new MemoryBudget(256 << 20);

    @ParameterizedTest
    @CsvSource({"CLASSIC,26254", "MOO,26274", "NUMERON,3575", "MASTERMIND,5625"})
    void playsEachPresetAtItsOptimum(Preset preset, long total) {
        Strategy strategy = new HitBlowSolver(preset.rules()).strategy(SearchOptions.NORMAL);

        assertThat(replay(preset.rules(), strategy)).isEqualTo(total);
        assertThat(strategy.optimal()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "4,2,SECRET_AND_GUESS,44", "4,3,SECRET_AND_GUESS,246", "4,4,SECRET_AND_GUESS,905",
        "4,5,SECRET_AND_GUESS,2463", "4,6,SECRET_AND_GUESS,5625", "4,7,SECRET_AND_GUESS,11228",
        "3,3,SECRET_AND_GUESS,73", "3,4,SECRET_AND_GUESS,206", "3,5,SECRET_AND_GUESS,451",
        "3,6,SECRET_AND_GUESS,854", "4,6,NEITHER,1446", "4,7,NEITHER,3639",
        "4,8,NEITHER,7817", "3,10,NEITHER,3575"
    })
    void provesTheKnownTotalsInASmallHeap(int digits, int symbols, Repeats repeats, long total) {
        HitBlowRules rules = Games.rules(digits, symbols, repeats);

        Strategy strategy = new HitBlowSolver(rules, SMALL_HEAP).strategy(options(Effort.PROVE, 2));

        assertThat(replay(rules, strategy)).isEqualTo(total);
        assertThat(strategy.optimal()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "NUMERON,3,52",
        "NUMERON,4,208",
        "NUMERON,5,563",
        "NUMERON,6,720",
        "MASTERMIND,3,132",
        "MASTERMIND,4,768",
        "MASTERMIND,5,1296"
    })
    void findsTheMostSecretsThatTheTriesAllowAndFollowsTheRestToTheEnd(Preset preset, int tries, int found) {
        HitBlowRules rules = preset.rules().withTries(tries);

        for (Effort effort : List.of(Effort.NORMAL, Effort.PROVE)) {
            Strategy strategy = new HitBlowSolver(rules).strategy(SearchOptions.of(effort));

            replay(rules, strategy);
            assertThat(games(strategy)).filteredOn(game -> game.size() <= tries).hasSize(found);
            assertThat(strategy).returns(found, Strategy::found).returns(true, Strategy::optimal);
        }
    }

    @ParameterizedTest
    @CsvSource({"MASTERMIND,5,false,5626", "NUMERON,0,true,3701", "MASTERMIND,10,true,5660"})
    void reachesTheLeastTotalWithinALimitOrUnderTheHardRule(Preset preset, int tries, boolean hard, long total) {
        HitBlowRules rules = Games.hardIf(hard, preset.rules().withTries(tries));

        for (Effort effort : List.of(Effort.NORMAL, Effort.PROVE)) {
            Strategy strategy = new HitBlowSolver(rules).strategy(SearchOptions.of(effort));

            assertThat(replay(rules, strategy)).isEqualTo(total);
            assertThat(strategy.optimal()).isTrue();
        }
    }

    @Test
    void normalEffortComesWithinHalfAPercentOfTheMostThatMooAllowsInSixTries() {
        Strategy strategy = new HitBlowSolver(Preset.MOO.rules().withTries(6)).strategy(SearchOptions.NORMAL);

        assertThat(strategy.found()).isBetween(4990 - 4990 / 200, 4990);
    }

    @ParameterizedTest
    @EnumSource
    void aLimitThatCannotBiteChangesNoGame(Effort effort) {
        HitBlowRules rules = Preset.MASTERMIND.rules();

        assertThat(games(new HitBlowSolver(rules).strategy(SearchOptions.of(effort))))
                .isEqualTo(games(
                        new HitBlowSolver(rules.withTries(HitBlowRules.NO_LIMIT)).strategy(SearchOptions.of(effort))));
    }

    @ParameterizedTest
    @CsvSource({"3,false", "5,false", "5,true"})
    void quickPlayForADeadlineFindsMoreThanQuickPlayForTheAverage(int tries, boolean hard) {
        HitBlowRules rules = Games.hardIf(hard, Preset.CLASSIC.rules());
        Strategy plain = new HitBlowSolver(rules).strategy(SearchOptions.of(Effort.QUICK));
        Strategy limited = new HitBlowSolver(rules.withTries(tries)).strategy(SearchOptions.of(Effort.QUICK));

        replay(rules, limited);
        assertThat(games(plain)).filteredOn(game -> game.size() <= tries).hasSizeLessThan(limited.found());
    }

    /** The reference totals come from choosing, among all guesses, the one whose score has the highest entropy. */
    @ParameterizedTest
    @CsvSource({"5,10,NEITHER,173016", "5,8,SECRET_AND_GUESS,179797", "6,10,NEITHER,960511"})
    void quickPlayIsWithinATwentiethOfAPercentOfAFullScan(int digits, int symbols, Repeats repeats, long reference) {
        Strategy strategy =
                new HitBlowSolver(Games.rules(digits, symbols, repeats)).strategy(SearchOptions.of(Effort.QUICK));

        assertThat(strategy.total()).isLessThanOrEqualTo(reference + reference / 2000);
        assertThat(strategy.optimal()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void playsTheSameGamesOnAnyNumberOfThreads(Effort effort) {
        HitBlowRules rules = Games.rules(4, 7, Repeats.GUESS_ONLY);
        Strategy alone = new HitBlowSolver(rules).strategy(options(effort, 1));
        Strategy together = new HitBlowSolver(rules).strategy(options(effort, 4));

        assertThat(games(together)).isEqualTo(games(alone));
        assertThat(replay(rules, together)).isEqualTo(alone.total());
    }

    @Test
    void aProofLongEnoughToBeSharedOutGivesTheSameGames() {
        HitBlowSolver moo = new HitBlowSolver(Preset.MOO.rules(), SMALL_HEAP);

        Strategy together = moo.strategy(options(Effort.PROVE, 4));

        assertThat(replay(Preset.MOO.rules(), together)).isEqualTo(26_274);
        assertThat(games(together)).isEqualTo(games(moo.strategy(options(Effort.PROVE, 1))));
    }

    @ParameterizedTest
    @CsvSource({"4,10,GUESS_ONLY,NORMAL", "5,8,SECRET_AND_GUESS,QUICK"})
    void playsWhatTheAdviceSays(int digits, int symbols, Repeats repeats, Effort effort) {
        HitBlowSolver solver = new HitBlowSolver(Games.rules(digits, symbols, repeats));
        List<List<Code>> games = games(solver.strategy(SearchOptions.of(effort)));

        for (int i = 0; i < games.size(); i += games.size() / 10) {
            List<Code> game = games.get(i);
            List<Clue> clues = new ArrayList<>();
            for (Code guess : game) {
                assertThat(solver.advise(clues, SearchOptions.of(effort)).guess())
                        .isEqualTo(guess);
                clues.add(Games.clue(game.get(game.size() - 1), guess));
            }
        }
    }

    @Test
    void reportsProgressUpToTheLastSecret() {
        List<Double> shares = new ArrayList<>();

        new HitBlowSolver(Preset.NUMERON.rules())
                .strategy(new SearchOptions(Effort.QUICK, 1, (done, total) -> shares.add((double) done / total)));

        assertThat(shares).hasSizeGreaterThan(10).isSorted().endsWith(1.0);
    }

    @Test
    void refusesWorkThatCannotFitInMemory() {
        HitBlowSolver huge = new HitBlowSolver(Games.rules(7, 10, Repeats.SECRET_AND_GUESS), SMALL_HEAP);
        HitBlowSolver large = new HitBlowSolver(Games.rules(7, 10, Repeats.NEITHER), SMALL_HEAP);

        assertNeedsMoreMemory(() -> huge.strategy(SearchOptions.of(Effort.QUICK)));
        assertNeedsMoreMemory(() -> large.strategy(SearchOptions.of(Effort.PROVE)));
        assertNeedsMoreMemory(() -> large.advise(List.of(), SearchOptions.of(Effort.PROVE)));
    }

    private static void assertNeedsMoreMemory(ThrowingCallable job) {
        assertThatExceptionOfType(RefusedException.class).isThrownBy(job).satisfies(refused -> {
            assertThat(refused.reason()).isEqualTo(SolverReason.NEEDS_MORE_MEMORY);
            assertThat((Long) refused.arguments().get(0)).isGreaterThan(256);
            assertThat(refused.arguments().get(1)).isEqualTo(256L);
        });
    }

    /** Checks that every secret is found by legal guesses that depend on earlier scores alone; returns the total. */
    private static long replay(HitBlowRules rules, Strategy strategy) {
        List<List<Code>> games = games(strategy);
        Map<List<Score>, Code> guessAfter = new HashMap<>();
        List<String> secrets = new ArrayList<>();
        int[] byGuesses = new int[strategy.worst()];
        for (List<Code> game : games) {
            Code secret = rules.secret(game.get(game.size() - 1).digits());
            secrets.add(secret.digits());
            byGuesses[game.size() - 1]++;
            List<Score> scores = new ArrayList<>();
            List<Clue> clues = new ArrayList<>();
            for (Code guess : game) {
                assertThat(!rules.hard() || Games.fitsAll(guess, clues)).isTrue();
                clues.add(Games.clue(secret, guess));
                assertThat(guessAfter.computeIfAbsent(List.copyOf(scores), first -> guess))
                        .isEqualTo(guess);
                scores.add(HitBlowJudge.score(secret, rules.guess(guess.digits())));
            }
            assertThat(game).doesNotHaveDuplicates();
        }
        assertThat(secrets.stream().distinct().count()).isEqualTo(games.size()).isEqualTo(rules.secretCount());
        assertThat(byGuesses).containsExactly(strategy.secretsByGuesses().toArray(Integer[]::new));
        long total = games.stream().mapToLong(List::size).sum();
        assertThat(strategy.total()).isEqualTo(total);
        return total;
    }

    private static List<List<Code>> games(Strategy strategy) {
        List<List<Code>> games = new ArrayList<>();
        strategy.forEachGame(games::add);
        return games;
    }
}
