package games.yomi.bench;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.hitblow.solver.Strategy;
import java.util.Locale;

/** Measures what a whole strategy finds with limited tries or under the hard rule, at each effort. */
final class LimitedPlay {
    private LimitedPlay() {}

    static void measure() {
        System.out.println("rules       tries   hard  effort  found  total  optimal  seconds");
        for (int tries = 3; tries <= 6; tries++) {
            for (Preset preset : Preset.distinct()) {
                measure(preset.name(), preset.rules().withTries(tries));
            }
        }
        measure("4x8 repeats", new HitBlowRules(4, 8, Repeats.SECRET_AND_GUESS, 6));
        for (Preset preset : Preset.distinct()) {
            measure(preset.name(), preset.rules().withHardRule());
        }
    }

    private static void measure(String name, HitBlowRules rules) {
        for (Effort effort : Effort.values()) {
            long start = System.nanoTime();
            Strategy strategy = new HitBlowSolver(rules).strategy(SearchOptions.of(effort));
            System.out.printf(
                    Locale.ROOT,
                    "%-11s %5d %6b  %-6s %6d %6d %8b %8.2f%n",
                    name.toLowerCase(Locale.ROOT),
                    rules.tries(),
                    rules.hard(),
                    effort.name().toLowerCase(Locale.ROOT),
                    strategy.found(),
                    strategy.total(),
                    strategy.optimal(),
                    (System.nanoTime() - start) / 1e9);
        }
    }
}
