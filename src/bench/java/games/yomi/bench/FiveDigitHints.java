package games.yomi.bench;

import games.yomi.game.Effort;
import games.yomi.game.Lists;
import games.yomi.game.SearchOptions;
import games.yomi.game.Seed;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.Advice;
import games.yomi.hitblow.solver.Candidates;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Measures the hints at five digits after two or three random guesses: how many are exact, and how good the rest are. */
final class FiveDigitHints {
    private static final HitBlowRules RULES = new HitBlowRules(5, 10, Repeats.GUESS_ONLY, HitBlowRules.NO_LIMIT);
    private static final SearchOptions PROVE = SearchOptions.of(Effort.PROVE);

    private final HitBlowSolver solver = new HitBlowSolver(RULES);
    private final Random random = new Seed("five").random("positions");

    static void measure() {
        FiveDigitHints hints = new FiveDigitHints();
        System.out.println("secrets     positions   exact  mean gap  worst gap  slowest ms");
        hints.measure(1, 60, 200);
        hints.measure(61, 150, 200);
        hints.measure(151, 300, 40);
        hints.measure(301, 600, 20);
        hints.measure(601, 1200, 12);
    }

    private void measure(int fewest, int most, int positions) {
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        int exact = 0;
        long slowest = 0;
        for (int i = 0; i < positions; i++) {
            List<Clue> clues = position(fewest, most);
            long start = System.nanoTime();
            Advice hint = solver.advise(clues, SearchOptions.NORMAL);
            slowest = Math.max(slowest, System.nanoTime() - start);
            exact += hint.exact() ? 1 : 0;
            gaps.accept(hint.exact() ? 0 : gap(clues, hint));
        }
        System.out.printf(
                Locale.ROOT,
                "%4d-%-4d %11d %6.1f%% %9.4f %10.4f %11.0f%n",
                fewest,
                most,
                positions,
                100.0 * exact / positions,
                gaps.getAverage(),
                gaps.getMax(),
                slowest / 1e6);
    }

    private List<Clue> position(int fewest, int most) {
        while (true) {
            List<Clue> clues = HintSample.randomClues(RULES, 2 + random.nextInt(2), random);
            int size = Candidates.of(RULES, clues).size();
            if (size >= fewest && size <= most) {
                return clues;
            }
        }
    }

    /** How many more guesses the hint needs on average than the best guess, with best play after either. */
    private double gap(List<Clue> clues, Advice hint) {
        long after = Candidates.of(RULES, clues).first(hint.candidates()).stream()
                .map(secret -> new Clue(hint.guess(), HitBlowJudge.score(secret, hint.guess())))
                .distinct()
                .filter(clue -> !clue.isWin())
                .mapToLong(
                        clue -> solver.advise(Lists.append(clues, clue), PROVE).total())
                .sum();
        return (double) (hint.candidates() + after - solver.advise(clues, PROVE).total()) / hint.candidates();
    }
}
