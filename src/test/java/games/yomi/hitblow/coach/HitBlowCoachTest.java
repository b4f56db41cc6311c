package games.yomi.hitblow.coach;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Grade;
import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.game.Side;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.Situation;
import games.yomi.hitblow.SoloGame;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.coach.Flaw.CouldNotWin.Need;
import games.yomi.hitblow.coach.Flaw.DividedBadly.Measure;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.hitblow.solver.Guesser;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HitBlowCoachTest {
    private static final HitBlowRules CLASSIC = Preset.CLASSIC.rules();
    private static final HitBlowRules NUMERON = Preset.NUMERON.rules();

    @Test
    void aGuessThatRetestsDigitsIsToldWhichAndWhy() {
        assertThat(appraise(CLASSIC, "0123=0,0", "3456").flaw())
                .contains(new Flaw.Retested(List.of(Fact.in(3).negated()), List.of(1), 3));
    }

    @Test
    void anOpeningWithRepeatsTriesTooFewDigits() {
        assertThat(appraise(CLASSIC, "", "0011").flaw()).contains(new Flaw.Repeated(2));
    }

    @Test
    void aLopsidedGuessIsShownItsWorstCase() {
        Appraisal appraisal = appraise(CLASSIC, "0123=0,1 4567=1,1", "0189");

        assertThat(appraisal.flaw()).contains(new Flaw.DividedBadly(Measure.LARGEST));
        assertThat(appraisal.played().largest()).isEqualTo(112);
        assertThat(appraisal.best().largest()).isEqualTo(57);
    }

    @Test
    void aLastTryThatCannotWinScoresNothing() {
        Appraisal appraisal = appraise(CLASSIC.withTries(3), "0123=0,1 4567=1,1", "4509");
        Appraisal repeats = appraise(CLASSIC.withTries(1), "", "0011");

        assertThat(appraise(CLASSIC.withTries(3), "0123=0,1 4567=1,1", "4709").accuracy())
                .isEqualTo(100);
        assertThat(appraisal.flaw()).contains(new Flaw.CouldNotWin(Need.LAST_TRY, OptionalInt.of(2)));
        assertThat(appraisal.accuracy()).isZero();
        assertThat(repeats.flaw()).contains(new Flaw.CouldNotWin(Need.LAST_TRY, OptionalInt.empty()));
    }

    @Test
    void aRivalWhoHasFinishedLeavesOneTry() {
        Situation behind = new Situation(
                Side.SECOND, clues(CLASSIC, "0123=0,1"), Optional.of(clues(CLASSIC, "0123=1,1 0918=4,0")));

        assertThat(new HitBlowCoach(CLASSIC).appraise(behind, new Code("4567")).flaw())
                .contains(new Flaw.CouldNotWin(Need.RIVAL_FINISHING, OptionalInt.of(1)));
    }

    @ParameterizedTest
    @EnumSource(names = {"NUMERON", "COLOURS"})
    void everyWeakerGuessHasATrueReason(Preset preset) {
        HitBlowRules rules = preset.rules();
        HitBlowCoach coach = new HitBlowCoach(rules);
        List<Code> secrets = SeededGames.secrets(rules);
        Random random = new Random(1);
        Set<Class<?>> seen = new HashSet<>();
        for (List<Clue> clues : SeededGames.positions(rules, 30, random)) {
            if (!Lists.last(clues).isWin()) {
                Appraisal appraisal = coach.appraise(Situation.alone(clues), rules.randomSecret(random));
                boolean best = appraisal.rating().grade() == Grade.BEST;
                assertThat(appraisal.flaw().isEmpty()).isEqualTo(best);
                assertThat(appraisal.accuracy()).isBetween(best ? 100.0 : 0.0, best ? 100.0 : 99.0);
                appraisal.flaw().ifPresent(flaw -> {
                    check(flaw, appraisal, clues, secrets);
                    seen.add(flaw.getClass());
                });
            }
        }
        assertThat(seen).hasSizeGreaterThanOrEqualTo(4);
    }

    @Test
    void theLevelsScoreInOrderAndBestPlayIsPerfect() {
        List<Double> accuracies =
                Stream.of(Level.values()).map(HitBlowCoachTest::meanAccuracy).toList();

        assertThat(accuracies).isSorted().doesNotHaveDuplicates().endsWith(100.0);
    }

    @Test
    void luckAndForcedGuessesLeaveAccuracyAlone() {
        Performance lucky = review(CLASSIC, "0011=0,0");
        Performance unlucky = review(CLASSIC, "0011=0,1");
        Performance forced = review(new HitBlowRules(1, 2, Repeats.NEITHER, HitBlowRules.NO_LIMIT), "1=0,0 2=1,0");

        assertThat(lucky.luck()).isNotEqualTo(unlucky.luck());
        assertThat(lucky.accuracy()).isPresent().isEqualTo(unlucky.accuracy());
        assertThat(forced.accuracy()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "COLOURS"})
    void insightsMendWrongNotesAndEndWithAllThatIsProved(Preset preset) {
        HitBlowRules rules = preset.rules();
        List<Code> secrets = SeededGames.secrets(rules);
        Random random = new Random(2);
        for (List<Clue> clues : SeededGames.positions(rules, 2, random)) {
            Notes notes = Notes.NONE.with(new Note(rules.alphabet(), List.of(1), 1, Notes.Sign.YES));
            for (int asked = 0; ; asked++) {
                Optional<NoteHint> noteHint = NoteHint.next(new Guesses(rules, clues, notes));
                if (noteHint.isEmpty()) {
                    break;
                }
                assertThat(asked).isLessThan(60);
                for (Note note : noteHint.get().notes()) {
                    notes = notes.with(note);
                }
            }
            List<Code> left = SeededGames.fitting(secrets, clues);
            for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
                for (int place = 0; place < rules.digits(); place++) {
                    long there = countHolding(left, Fact.at(digit, place));
                    if (there == 0 || there == left.size()) {
                        assertThat(notes.at(digit, place + 1)).isEqualTo(there == 0 ? Notes.Sign.NO : Notes.Sign.YES);
                    }
                }
            }
        }
    }

    private static void check(Flaw flaw, Appraisal appraisal, List<Clue> clues, List<Code> secrets) {
        Code guess = appraisal.rating().guess();
        List<Code> left = SeededGames.fitting(secrets, clues);
        assertThat(appraisal.played().groups())
                .containsExactlyInAnyOrderElementsOf(left.stream()
                        .collect(Collectors.toMap(
                                secret -> HitBlowJudge.score(secret, guess), secret -> 1, Integer::sum))
                        .values());
        if (flaw instanceof Flaw.CouldNotWin lost) {
            assertThat(clues.get(lost.clue().orElseThrow() - 1).fits(guess)).isFalse();
            assertThat(left).contains(appraisal.rating().best());
        } else if (flaw instanceof Flaw.FewLeft few) {
            assertThat(few.confused())
                    .isSubsetOf(left)
                    .hasSizeGreaterThan(appraisal.best().largest());
            assertThat(few.confused().stream()
                            .map(secret -> HitBlowJudge.score(secret, guess))
                            .distinct())
                    .hasSize(1);
        } else if (flaw instanceof Flaw.Retested spent) {
            List<Code> byCited = SeededGames.fitting(
                    secrets,
                    spent.clues().stream().map(number -> clues.get(number - 1)).toList());
            assertThat(spent.facts()).isNotEmpty().allMatch(fact -> countHolding(byCited, fact) == byCited.size());
        }
    }

    private static long countHolding(List<Code> secrets, Fact fact) {
        return secrets.stream()
                .filter(secret -> fact.holds()
                        == (fact.hasPlace()
                                ? secret.digitAt(fact.place()) == fact.digit()
                                : secret.digits().contains(String.valueOf(fact.digit()))))
                .count();
    }

    private static double meanAccuracy(Level level) {
        HitBlowCoach coach = new HitBlowCoach(NUMERON);
        Guesser guesser = new Guesser(new HitBlowSolver(NUMERON), level);
        Random random = new Random(3);
        List<GradedGuess> graded = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            SoloGame game = SoloGame.start(NUMERON, NUMERON.randomSecret(random));
            while (!game.isOver()) {
                game = game.play(guesser.next(game.guesses().clues(), random));
            }
            graded.addAll(coach.review(game.turns(), Progress.NONE));
        }
        return Performance.of(Side.FIRST, graded).accuracy().orElseThrow();
    }

    private static Performance review(HitBlowRules rules, String text) {
        List<Clue> clues = clues(rules, text);
        List<Turn> turns = IntStream.range(0, clues.size())
                .mapToObj(i -> new Turn(Situation.alone(clues.subList(0, i)), clues.get(i)))
                .toList();
        return Performance.of(Side.FIRST, new HitBlowCoach(rules).review(turns, Progress.NONE));
    }

    private static Appraisal appraise(HitBlowRules rules, String clues, String guess) {
        return new HitBlowCoach(rules).appraise(Situation.alone(clues(rules, clues)), new Code(guess));
    }

    private static List<Clue> clues(HitBlowRules rules, String text) {
        return Pattern.compile("(\\d+)=(\\d),(\\d)")
                .matcher(text)
                .results()
                .map(clue -> new Clue(
                        rules.guess(clue.group(1)),
                        new Score(Integer.parseInt(clue.group(2)), Integer.parseInt(clue.group(3)))))
                .toList();
    }
}
