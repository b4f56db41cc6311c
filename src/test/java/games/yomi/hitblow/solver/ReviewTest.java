package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.yomi.game.Grade;
import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.GuessRating.Chances;
import games.yomi.hitblow.solver.HitBlowSolver.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final HitBlowRules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @ValueSource(strings = {"0123", "9876"})
    void equallyGoodOpeningsAreAllBest(String opening) {
        Review review = reviewLast(CLASSIC, clues(opening + "=0,0"));

        assertThat(review.left()).isEqualTo(360);
        assertThat(review.rating())
                .returns(5040, GuessRating::candidates)
                .returns(new Code(opening), GuessRating::best)
                .returns(Grade.BEST, GuessRating::grade)
                .returns(true, GuessRating::exact);
        assertThat(review.rating().cost()).isZero();
        assertThat(review.luck()).isCloseTo(0.223, within(0.0005));
    }

    @ParameterizedTest
    @CsvSource({"0,BEST", "0.001,GOOD", "0.099,GOOD", "0.1,INACCURACY", "0.25,MISTAKE", "0.499,MISTAKE", "0.5,BLUNDER"})
    void gradesByCost(double cost, Grade grade) {
        assertThat(Reviewer.grade(cost)).isEqualTo(grade);
    }

    @Test
    void aGuessThatTellsNothingCostsAWholeGuessAndNamesTheClueThatRuledItOut() {
        List<Clue> game = clues("0123=0,0 3210=0,0");

        assertThat(reviewLast(CLASSIC, game))
                .returns(0.0, Review::luck)
                .extracting(Review::rating)
                .returns(1.0, GuessRating::cost)
                .returns(Grade.BLUNDER, GuessRating::grade)
                .extracting(rating -> rating.ruledOutBy().orElseThrow())
                .isEqualTo(game.get(0));
    }

    @Test
    void aGoodGuessIsNotBlamedForBeingNoCandidate() {
        Review review = reviewLast(CLASSIC, clues("0123=0,1 0456=0,1"));

        assertThat(review.rating().cost()).isLessThan(0.1);
        assertThat(review.rating().ruledOutBy()).isEmpty();
    }

    @Test
    void aWinAtOnceIsAllLuck() {
        Review review = reviewLast(CLASSIC, clues("4567=4,0"));

        assertThat(review.left()).isOne();
        assertThat(review.luck()).isCloseTo(26_254 / 5040.0 - 1, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"2,7,false", "3,5,true"})
    void costLuckAndChancesAgreeWithBruteForce(int digits, int symbols, boolean hard) {
        HitBlowRules rules = Games.hardIf(hard, Games.rules(digits, symbols, Repeats.GUESS_ONLY));
        HitBlowSolver solver = new HitBlowSolver(rules);
        BruteForce bruteForce = new BruteForce(rules);
        Random random = new Random(16);
        for (int i = 0; i < 120; i++) {
            List<Clue> earlier = Games.randomClues(rules, i % 3, random);
            List<Code> secrets = Games.fitting(rules, earlier);
            List<Code> allowed = Games.allowed(rules, earlier);
            Code guess = allowed.get(random.nextInt(allowed.size()));
            Clue clue = Games.clue(secrets.get(random.nextInt(secrets.size())), guess);
            Deadline deadline = new Deadline(i % 5);
            double size = secrets.size();

            Review review = solver.review(earlier, clue, deadline);

            BruteForce.Result best = bruteForce.best(earlier, deadline);
            BruteForce.Result played = bruteForce.with(guess, earlier, deadline);
            assertThat(review.rating().exact()).isTrue();
            assertThat(review.rating().grade() == Grade.BEST).isEqualTo(played.equals(best));
            assertThat(bruteForce.with(review.rating().best(), earlier, deadline))
                    .isEqualTo(best);
            assertThat(review.rating().chances())
                    .isEqualTo(Optional.of(new Chances((size - played.missed()) / size, (size - best.missed()) / size))
                            .filter(chances -> chances.played() < 1));
            if (!deadline.isSet() && review.left() < size) {
                int after = clue.isWin()
                        ? 0
                        : bruteForce.best(Lists.append(earlier, clue), deadline).total();
                assertThat(review.rating().cost()).isCloseTo((played.total() - best.total()) / size, within(1e-9));
                assertThat(review.luck())
                        .isCloseTo(played.total() / size - 1 - (double) after / review.left(), within(1e-9));
            }
        }
    }

    @Test
    void aLastTryThatCanBeTheSecretIsBest() {
        Review review = reviewLast(CLASSIC.withTries(3), clues("1235=3,0 1236=3,0 1234=4,0"));

        assertThat(review.rating())
                .returns(Grade.BEST, GuessRating::grade)
                .returns(0.0, GuessRating::cost)
                .returns(Optional.of(new Chances(0.2, 0.2)), GuessRating::chances);
    }

    @Test
    void aLastTryThatCannotBeTheSecretIsABlunderThoughItCostsNoGuesses() {
        List<Clue> game = clues("1235=3,0 1236=3,0 1047=1,1");

        assertThat(reviewLast(CLASSIC, game).rating().grade()).isEqualTo(Grade.BEST);
        assertThat(reviewLast(CLASSIC.withTries(3), game).rating())
                .returns(Grade.BLUNDER, GuessRating::grade)
                .returns(0.0, GuessRating::cost)
                .returns(Optional.of(game.get(0)), GuessRating::ruledOutBy)
                .returns(Optional.of(new Chances(0, 0.2)), GuessRating::chances);
    }

    @ParameterizedTest
    @CsvSource({"0", "2", "5"})
    void aGuessThatTellsNothingCostsExactlyOneOnTheLargestRules(int tries) {
        HitBlowRules rules = Games.rules(10, 10, Repeats.GUESS_ONLY).withTries(tries);

        assertThat(reviewLast(rules, clues("0123456789=2,8 0000000000=1,0")))
                .returns(0.0, Review::luck)
                .extracting(Review::rating)
                .returns(1.0, GuessRating::cost)
                .returns(Grade.BLUNDER, GuessRating::grade);
    }

    @Test
    void theMirrorImageOfTheHintIsBestEvenWhereWhatFollowsIsUnproved() {
        HitBlowRules rules = Preset.MOO.rules().withTries(6);

        assertThat(new HitBlowSolver(rules)
                        .advise(clues("0123=0,1"), SearchOptions.NORMAL)
                        .guess())
                .isEqualTo(new Code("1245"));
        assertThat(reviewLast(rules, clues("0123=0,1 1254=0,1")).rating())
                .returns(Grade.BEST, GuessRating::grade)
                .returns(false, GuessRating::exact);
    }

    @Test
    void ratesAGuessWithoutItsScore() {
        GuessRating rating = new HitBlowSolver(CLASSIC).rate(clues("0123=0,0"), new Code("4567"), Deadline.NONE);

        assertThat(rating)
                .isEqualTo(new GuessRating(
                        new Code("4567"),
                        360,
                        new Code("4456"),
                        4 / 360.0,
                        true,
                        Grade.GOOD,
                        Optional.empty(),
                        Optional.empty()));
    }

    @Test
    void estimatesAreMarkedAndStillFair() {
        HitBlowRules rules = Games.rules(6, 10, Repeats.GUESS_ONLY);
        Review low = reviewLast(rules, clues("012345=1,2"));
        Review high = reviewLast(rules, clues("987654=1,2"));

        assertThat(low.rating().exact()).isFalse();
        assertThat(high.rating().cost()).isEqualTo(low.rating().cost());
        assertThat(high.luck()).isEqualTo(low.luck());
        assertThat(reviewLast(rules, clues("000000=1,0")).rating().grade()).isEqualTo(Grade.BLUNDER);
    }

    @ParameterizedTest
    @CsvSource({"5,3", "6,2"})
    void guessesAndLuckLessCostAreTheSameForEveryGameEvenWhereTheyAreEstimates(int digits, int games) {
        HitBlowRules rules = Games.rules(digits, 10, Repeats.GUESS_ONLY);
        HitBlowSolver solver = new HitBlowSolver(rules);
        Guesser guesser = new Guesser(solver, Level.HARD);
        Random random = new Random(21);
        Code secret = rules.randomSecret(random);
        double ofWinningAtOnce = sumOf(solver.review(List.of(), Games.clue(secret, secret), Deadline.NONE));

        for (int game = 0; game < games; game++) {
            List<Clue> clues = new ArrayList<>();
            double sum = 0;
            do {
                Code guess = clues.size() < game ? Games.randomGuess(rules, random) : guesser.next(clues, random);
                Clue clue = Games.clue(secret, guess);
                sum += sumOf(solver.review(clues, clue, Deadline.NONE));
                clues.add(clue);
            } while (!Lists.last(clues).isWin());

            assertThat(sum).as("%s", clues).isCloseTo(ofWinningAtOnce, within(1e-9));
        }
    }

    private static double sumOf(Review review) {
        return 1 + review.luck() - review.rating().cost();
    }

    private static Review reviewLast(HitBlowRules rules, List<Clue> game) {
        List<Clue> earlier = Lists.dropLast(game, 1);
        return new HitBlowSolver(rules).review(earlier, Lists.last(game), Deadline.of(rules, earlier));
    }
}
