package games.yomi.bench;

import games.yomi.game.SearchOptions;
import games.yomi.game.Seed;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;

/**
 * Measures how many hints are exact, and how quick, after one to three random guesses on each preset: under its own
 * rules, with one to three tries left, with four to six, and under the hard rule.
 *
 * <p>Its optional arguments are a seed and the number of positions for each preset. Every hint gets a new solver, but
 * all share one JVM.
 */
public final class HintSample {
    private static final int MOST_GUESSES = 3;

    private HintSample() {}

    public static void main(String[] args) {
        Seed seed = new Seed(args.length > 0 ? args[0] : "hints");
        int positions = args.length > 1 ? Integer.parseInt(args[1]) : 600;
        System.out.println("preset      variant    positions    exact  within 1 s  median ms  slowest ms");
        for (Preset preset : Preset.distinct()) {
            HitBlowRules rules = preset.rules();
            measure(preset, "plain", positions, seed, i -> rules);
            measure(
                    preset,
                    "1-3 left",
                    positions,
                    seed,
                    i -> rules.withTries(guessesBefore(i) + 1 + i / MOST_GUESSES % 3));
            measure(
                    preset,
                    "4-6 left",
                    positions,
                    seed,
                    i -> rules.withTries(guessesBefore(i) + 4 + i / MOST_GUESSES % 3));
            measure(preset, "hard", positions, seed, i -> rules.withHardRule());
        }
    }

    private static int guessesBefore(int position) {
        return 1 + position % MOST_GUESSES;
    }

    private static void measure(
            Preset preset, String variant, int positions, Seed seed, IntFunction<HitBlowRules> rulesOf) {
        Random random = seed.random(preset.name());
        double[] millis = new double[positions];
        int exact = 0;
        for (int i = 0; i < positions; i++) {
            List<Clue> clues = randomClues(preset.rules(), guessesBefore(i), random);
            long start = System.nanoTime();
            if (new HitBlowSolver(rulesOf.apply(i))
                    .advise(clues, SearchOptions.NORMAL)
                    .exact()) {
                exact++;
            }
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        long quick = Arrays.stream(millis).filter(time -> time <= 1000).count();
        System.out.printf(
                Locale.ROOT,
                "%-11s %-10s %9d %7.1f%% %10.1f%% %10.1f %11.1f%n",
                preset.name().toLowerCase(Locale.ROOT),
                variant,
                positions,
                100.0 * exact / positions,
                100.0 * quick / positions,
                millis[positions / 2],
                millis[positions - 1]);
    }

    /** Every legal guess but the secret is equally likely. */
    static List<Clue> randomClues(HitBlowRules rules, int count, Random random) {
        HitBlowRules guesses = rules.repeats().inGuess()
                ? new HitBlowRules(rules.digits(), rules.symbols(), Repeats.SECRET_AND_GUESS, rules.tries())
                : rules;
        Code secret = rules.randomSecret(random);
        List<Clue> clues = new ArrayList<>();
        while (clues.size() < count) {
            Code guess = guesses.randomSecret(random);
            if (!guess.equals(secret)) {
                clues.add(new Clue(guess, HitBlowJudge.score(secret, guess)));
            }
        }
        return clues;
    }
}
