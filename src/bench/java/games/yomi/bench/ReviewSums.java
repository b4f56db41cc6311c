package games.yomi.bench;

import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.game.Seed;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.Deadline;
import games.yomi.hitblow.solver.Guesser;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Measures how far guesses + luck - cost differs between games of one rule set, where it should be the same. Each game
 * opens with up to three random guesses, and goes on with random secrets that fit.
 */
final class ReviewSums {
    private static final int GAMES = 24;

    private ReviewSums() {}

    static void measure() {
        System.out.println("digits  games  lowest  highest  spread  slowest review ms");
        measure(5);
        measure(6);
    }

    private static void measure(int digits) {
        HitBlowRules rules = new HitBlowRules(digits, 10, Repeats.GUESS_ONLY, HitBlowRules.NO_LIMIT);
        HitBlowSolver solver = new HitBlowSolver(rules);
        Random random = new Seed("reviews").random("games");
        DoubleSummaryStatistics sums = new DoubleSummaryStatistics();
        long slowest = 0;
        for (int i = 0; i < GAMES; i++) {
            List<Clue> game = game(solver, rules, i % 4, random);
            double sum = game.size();
            for (int move = 0; move < game.size(); move++) {
                long start = System.nanoTime();
                HitBlowSolver.Review review = solver.review(game.subList(0, move), game.get(move), Deadline.NONE);
                slowest = Math.max(slowest, System.nanoTime() - start);
                sum += review.luck() - review.rating().cost();
            }
            sums.accept(sum);
        }
        System.out.printf(
                Locale.ROOT,
                "%6d %6d %7.4f %8.4f %7.4f %18.0f%n",
                digits,
                GAMES,
                sums.getMin(),
                sums.getMax(),
                sums.getMax() - sums.getMin(),
                slowest / 1e6);
    }

    private static List<Clue> game(HitBlowSolver solver, HitBlowRules rules, int randomGuesses, Random random) {
        List<Clue> clues = new ArrayList<>(HintSample.randomClues(rules, randomGuesses, random));
        Guesser fitting = new Guesser(solver, Level.HARD);
        Code secret = fitting.next(clues, random);
        do {
            Code guess = fitting.next(clues, random);
            clues.add(new Clue(guess, HitBlowJudge.score(secret, guess)));
        } while (!Lists.last(clues).isWin());
        return clues;
    }
}
