package games.yomi.hitblow.solver;

import static games.yomi.hitblow.solver.Games.clues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.yomi.game.Grade;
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
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final HitBlowRules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @ValueSource(strings = {"0123", "9876"})
    void equallyGoodOpeningsAreAllBest(String opening) {
        GuessReview review = reviewLast(CLASSIC, clues(opening + "=0,0"));

        assertThat(review)
                .returns(5040, GuessReview::candidates)
                .returns(360, GuessReview::left)
                .returns(new Code(opening), GuessReview::best)
                .returns(Grade.BEST, GuessReview::grade)
                .returns(true, GuessReview::exact);
        assertThat(review.cost()).isZero();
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
                .returns(1.0, GuessReview::cost)
                .returns(0.0, GuessReview::luck)
                .returns(Grade.BLUNDER, GuessReview::grade)
                .extracting(review -> review.ruledOutBy().orElseThrow())
                .isEqualTo(game.get(0));
    }

    @Test
    void aGoodGuessIsNotBlamedForBeingNoCandidate() {
        GuessReview review = reviewLast(CLASSIC, clues("0123=0,1 0456=0,1"));

        assertThat(review.cost()).isLessThan(0.1);
        assertThat(review.ruledOutBy()).isEmpty();
    }

    @Test
    void aWinAtOnceIsAllLuck() {
        GuessReview review = reviewLast(CLASSIC, clues("4567=4,0"));

        assertThat(review.left()).isOne();
        assertThat(review.luck()).isCloseTo(26_254 / 5040.0 - 1, within(1e-9));
    }

    @Test
    void costAndLuckAgreeWithBruteForce() {
        HitBlowRules rules = Games.rules(3, 5, Repeats.GUESS_ONLY);
        BruteForce bruteForce = new BruteForce(rules);
        Random random = new Random(16);
        for (int i = 0; i < 60; i++) {
            List<Clue> game = Games.randomClues(rules, 1 + i % 4, random);
            List<Code> before = Games.fitting(rules, game.subList(0, game.size() - 1));
            List<Code> after = Games.fitting(rules, game);

            GuessReview review = reviewLast(rules, game);

            double played = (double) bruteForce.total(before, review.clue().guess()) / before.size();
            double best = (double) bruteForce.total(before) / before.size();
            assertThat(review.exact()).isTrue();
            assertThat(review.cost()).isCloseTo(played - best, within(1e-9));
            assertThat(review.luck())
                    .isCloseTo(played - 1 - (double) bruteForce.total(after) / after.size(), within(1e-9));
            assertThat(bruteForce.total(before, review.best())).isEqualTo(bruteForce.total(before));
        }
    }

    @Test
    void estimatesAreMarkedAndStillFair() {
        HitBlowRules rules = Games.rules(6, 10, Repeats.GUESS_ONLY);
        GuessReview low = reviewLast(rules, clues("012345=1,2"));
        GuessReview high = reviewLast(rules, clues("987654=1,2"));

        assertThat(low.exact()).isFalse();
        assertThat(high).returns(low.cost(), GuessReview::cost).returns(low.luck(), GuessReview::luck);
        assertThat(reviewLast(rules, clues("000000=1,0")).grade()).isEqualTo(Grade.BLUNDER);
    }

    private static GuessReview reviewLast(HitBlowRules rules, List<Clue> game) {
        return new HitBlowSolver(rules).review(game.subList(0, game.size() - 1), game.get(game.size() - 1));
    }
}
