package games.yomi.hitblow.coach.deduction;

import static games.yomi.hitblow.coach.SeededGames.fitting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.coach.SeededGames;
import games.yomi.hitblow.coach.deduction.Argument.Link;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Count.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeductionsTest {
    private static final HitBlowRules MOO = Preset.MOO.rules();

    @ParameterizedTest
    @CsvSource({
        "4, 10, NEITHER, 1",
        "3, 10, GUESS_ONLY, 6",
        "4, 7, NEITHER, 6",
        "4, 6, GUESS_ONLY, 10",
        "5, 5, NEITHER, 10",
        "4, 6, SECRET_AND_GUESS, 6",
        "5, 3, SECRET_AND_GUESS, 10",
        "1, 3, GUESS_ONLY, 4"
    })
    void stepsFollowFromWhatTheyCiteAndLeaveNothingOut(int digits, int symbols, Repeats repeats, int games) {
        HitBlowRules rules = new HitBlowRules(digits, symbols, repeats, HitBlowRules.NO_LIMIT);
        List<Code> secrets = SeededGames.secrets(rules);
        for (List<Clue> clues : SeededGames.positions(rules, games, new Random(1))) {
            List<Fact> stated = new ArrayList<>();
            for (Step step : new Deductions(rules, clues).remaining()) {
                assertThat(step.number()).isEqualTo(stated.size() + 1);
                List<Fact> premises = numbered(stated, step.premises());
                assertFollows(step.facts(), fitting(secrets, numbered(clues, step.clues())), premises);
                assertFollows(step.facts(), fitting(secrets, numbered(clues, step.allClues())), List.of());
                assertLinked(step.argument(), premises, secrets);
                for (Fact fact : step.facts()) {
                    assertThat(fact.times()).isOne();
                    assertThat(stated).as("%s", clues).noneMatch(earlier -> covers(earlier, fact, rules));
                    stated.add(fact);
                }
            }
            List<Code> left = fitting(secrets, clues);
            assertThat(allFacts(rules))
                    .as("%s", clues)
                    .allMatch(fact -> left.stream().allMatch(secret -> holds(fact, secret))
                            == stated.stream().anyMatch(said -> covers(said, fact, rules)));
        }
    }

    @Test
    void nearlyEveryFactHasAnArgumentWithoutRepeats() {
        List<Technique> techniques = SeededGames.positions(MOO, 40, new Random(2)).stream()
                .flatMap(clues -> new Deductions(MOO, clues).remaining().stream())
                .flatMap(step ->
                        step.facts().stream().map(fact -> step.argument().technique()))
                .toList();
        assertThat(techniques).contains(Technique.values());
        assertThat(techniques).filteredOn(Technique.EXHAUSTION::equals).hasSizeLessThan(techniques.size() / 50);
    }

    @Test
    void aGuessThatScoresNothingIsOneStep() {
        assertThat(new Deductions(MOO, List.of(clue("0123", 0, 0))).remaining())
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.facts()).containsExactly(out(0), out(1), out(2), out(3));
                    assertThat(step.argument().technique()).isEqualTo(Technique.COUNTING);
                    assertThat(step.clues()).containsExactly(1);
                });
    }

    @Test
    void twoGuessesAreCompared() {
        Step rest = stepFor(Fact.in(8), clue("0123", 0, 1), clue("4567", 0, 1));
        assertThat(rest.facts()).containsExactly(Fact.in(8), Fact.in(9));
        assertThat(links(rest.argument()))
                .extracting(link -> link.count().kind())
                .containsExactly(Kind.REST);

        Step gap = stepFor(Fact.in(6), clue("1235", 0, 1), clue("1236", 0, 2));
        assertThat(gap.facts()).containsExactlyInAnyOrder(Fact.in(6), out(5));
        assertThat(links(gap.argument()))
                .extracting(Link::count)
                .containsExactly(
                        new Count(Kind.SHARED_GAP, List.of(clue("1236", 0, 2), clue("1235", 0, 1)), List.of(5, 6), 1));
    }

    @Test
    void theNextStepSkipsWhatIsNotWantedAndStopsThere() {
        List<Clue> clues = List.of(clue("4386", 0, 0), clue("4237", 1, 1), clue("0271", 2, 1));
        Deductions whole = new Deductions(MOO, clues);
        List<Step> steps = whole.remaining();

        Deductions lazy = new Deductions(MOO, clues);
        assertThat(lazy.next(fact -> !steps.get(0).facts().contains(fact))).contains(steps.get(1));
        assertThat(steps.get(1).clues()).containsExactly(2);
        assertThat(steps.get(1).allClues()).containsExactly(1, 2);
        assertThat(lazy.work()).isLessThan(whole.work());
        assertThat(lazy.next(fact -> false)).isEmpty();
    }

    @Test
    void noCluesProveNothingAndConflictingCluesAreRefused() {
        assertThat(new Deductions(MOO, List.of()).remaining()).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Deductions(MOO, List.of(clue("0123", 0, 0), clue("0123", 0, 1))));
    }

    /** Each link is valid alone, uses only what came before, and finds only what is used later. */
    private static void assertLinked(Argument argument, List<Fact> premises, List<Code> secrets) {
        Set<Fact> known = new HashSet<>(premises);
        if (argument instanceof Argument.Supposition supposition) {
            known.add(supposition.supposed());
        }
        List<Link> links = links(argument);
        List<Fact> used = links.stream().flatMap(link -> link.given().stream()).toList();
        assertThat(used).containsAll(known);
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            assertThat(link.given()).allMatch(known::contains);
            List<Fact> impossible = List.of(Fact.in(1), out(1));
            assertFollows(
                    link.found().isEmpty() ? impossible : link.found(),
                    fitting(secrets, link.count().clues()),
                    link.given());
            if (i < links.size() - 1) {
                assertThat(link.found()).isNotEmpty().isSubsetOf(used);
            }
            known.addAll(link.found());
        }
    }

    private static void assertFollows(List<Fact> facts, List<Code> secrets, List<Fact> premises) {
        assertThat(secrets.stream()
                        .filter(secret -> premises.stream().allMatch(fact -> holds(fact, secret)))
                        .filter(secret -> !facts.stream().allMatch(fact -> holds(fact, secret)))
                        .findFirst())
                .as("a counterexample to %s given %s", facts, premises)
                .isEmpty();
    }

    private static boolean holds(Fact fact, Code secret) {
        int times = 0;
        for (int place = 0; place < secret.length(); place++) {
            times += secret.digitAt(place) == fact.digit() && (!fact.hasPlace() || place == fact.place()) ? 1 : 0;
        }
        return (times >= fact.times()) == fact.holds();
    }

    /** Whether a fact is the one said, or then goes without saying. */
    private static boolean covers(Fact said, Fact fact, HitBlowRules rules) {
        boolean sameDigit = said.digit() == fact.digit();
        boolean samePlace = said.place() == fact.place();
        boolean notAt = fact.hasPlace() && !fact.holds();
        if (said.hasPlace() && said.holds() && notAt) {
            return sameDigit ? !samePlace && !rules.repeats().inSecret() : samePlace;
        }
        return said.equals(fact)
                || (said.equals(out(fact.digit())) && notAt)
                || (said.hasPlace() && said.holds() && fact.equals(Fact.in(said.digit())));
    }

    private static List<Fact> allFacts(HitBlowRules rules) {
        List<Fact> facts = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            for (int place = Fact.ANYWHERE; place < rules.digits(); place++) {
                facts.add(new Fact(digit, place, 1, true));
                facts.add(new Fact(digit, place, 1, false));
            }
        }
        return facts;
    }

    private static List<Link> links(Argument argument) {
        if (argument instanceof Argument.Supposition supposition) {
            return supposition.links();
        }
        return argument instanceof Argument.Direct direct ? direct.links() : List.of();
    }

    private static <T> List<T> numbered(List<T> list, List<Integer> numbers) {
        return numbers.stream().map(number -> list.get(number - 1)).toList();
    }

    private static Step stepFor(Fact fact, Clue... clues) {
        return new Deductions(MOO, List.of(clues)).next(fact::equals).orElseThrow();
    }

    private static Fact out(int digit) {
        return Fact.in(digit).negated();
    }

    private static Clue clue(String guess, int hits, int blows) {
        return new Clue(new Code(guess), new Score(hits, blows));
    }
}
