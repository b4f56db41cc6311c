package games.yomi.bench;

import games.yomi.game.Level;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.coach.PuzzleMaker;
import games.yomi.hitblow.coach.SeededGames;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Step;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Measures the share of facts that each technique proves, and how often a puzzle has the level asked for. */
public final class DeductionSample {
    private static final int GAMES = 200;
    private static final int LARGE_GAMES = 4;
    private static final int LARGE_CLUES = 40;
    private static final int PUZZLES = 20;

    private static final List<HitBlowRules> USUAL = List.of(
            Preset.CLASSIC.rules(),
            Preset.MOO.rules(),
            Preset.NUMERON.rules(),
            Preset.MASTERMIND.rules(),
            rules(5, 10, Repeats.NEITHER),
            rules(6, 10, Repeats.NEITHER),
            rules(6, 6, Repeats.NEITHER),
            rules(5, 8, Repeats.SECRET_AND_GUESS));
    private static final List<HitBlowRules> LARGE = List.of(
            rules(8, 10, Repeats.NEITHER),
            rules(10, 10, Repeats.NEITHER),
            rules(7, 10, Repeats.SECRET_AND_GUESS),
            rules(10, 5, Repeats.SECRET_AND_GUESS));

    private DeductionSample() {}

    public static void main(String[] args) {
        System.out.println("rules: facts; % by " + Arrays.toString(Technique.values()) + "; slowest CPU ms");
        USUAL.forEach(rules -> explain(rules, SeededGames.positions(rules, GAMES, new Random(1))));
        LARGE.forEach(rules -> explain(rules, longGames(rules, new Random(1))));
        System.out.println("rules: easy, normal and hard puzzles at their level, of " + PUZZLES + "; slowest CPU ms");
        USUAL.forEach(DeductionSample::makePuzzles);
        LARGE.forEach(DeductionSample::makePuzzles);
    }

    private static void explain(HitBlowRules rules, List<List<Clue>> positions) {
        Map<Technique, Integer> facts = new EnumMap<>(Technique.class);
        long slowest = 0;
        for (List<Clue> clues : positions) {
            long start = cpuMillis();
            for (Step step : new Deductions(rules, clues).remaining()) {
                facts.merge(step.argument().technique(), step.facts().size(), Integer::sum);
            }
            slowest = Math.max(slowest, cpuMillis() - start);
        }
        int total = facts.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(Locale.ROOT, "%s %7d", name(rules), total);
        for (Technique technique : Technique.values()) {
            System.out.printf(Locale.ROOT, " %5.1f", 100.0 * facts.getOrDefault(technique, 0) / total);
        }
        System.out.printf(Locale.ROOT, " %6d%n", slowest);
    }

    private static void makePuzzles(HitBlowRules rules) {
        Random random = new Random(1);
        long slowest = 0;
        System.out.print(name(rules));
        for (Level level : List.of(Level.EASY, Level.NORMAL, Level.HARD)) {
            int asAsked = 0;
            for (int i = 0; i < PUZZLES; i++) {
                long start = cpuMillis();
                asAsked += PuzzleMaker.make(rules, level, random).level() == level ? 1 : 0;
                slowest = Math.max(slowest, cpuMillis() - start);
            }
            System.out.printf(Locale.ROOT, " %3d", asAsked);
        }
        System.out.printf(Locale.ROOT, " %6d%n", slowest);
    }

    /** Every position, the empty one included, of games of random guesses that go on long after one secret is left. */
    private static List<List<Clue>> longGames(HitBlowRules rules, Random random) {
        List<List<Clue>> positions = new ArrayList<>(List.of(List.of()));
        for (int game = 0; game < LARGE_GAMES; game++) {
            Code secret = rules.randomSecret(random);
            List<Clue> clues = new ArrayList<>();
            while (clues.size() < LARGE_CLUES) {
                Code guess = SeededGames.anyGuess(rules, random);
                clues.add(new Clue(guess, HitBlowJudge.score(secret, guess)));
                positions.add(List.copyOf(clues));
            }
        }
        return positions;
    }

    private static HitBlowRules rules(int digits, int symbols, Repeats repeats) {
        return new HitBlowRules(digits, symbols, repeats, HitBlowRules.NO_LIMIT);
    }

    private static String name(HitBlowRules rules) {
        return String.format(Locale.ROOT, "%2d of %2d %-16s", rules.digits(), rules.symbols(), rules.repeats());
    }

    private static long cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
