package games.yomi.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times each command of the coach from launch to its answer, on a small input and a large one. */
final class FeatureTimes {
    /** The terminal has answered once it shows the awaited text. */
    private record Case(String flags, String typed, String awaited) {}

    private static final int RUNS = 3;
    private static final String TEN_DIGITS = "0123456789=1,9 1032547698=2,8 9876543210=0,10 5647382910=1,9";
    private static final List<Case> CASES = List.of(
            new Case("explain 7435=0,2 9706=0,0 6798=0,1 3249=0,2", "", "4."),
            new Case("explain " + TEN_DIGITS, "", "1."),
            new Case("review 0123=0,1 4567=1,1 0189=1,1 4781=2,1", "", "> "),
            new Case("review 01234=1,1 56789=0,3 15678=1,2 81596=0,3", "", "> "),
            new Case("review b2 b1 a1 c3 a3", "", "> "),
            new Case("review --size 8 d4 a1 e4 a8 f4 h8 c4 b4 g4", "", "> "),
            new Case("puzzle --level hard --seed t", "", "> "),
            new Case("puzzle --level hard --seed t --digits 10", "", "> "),
            new Case("puzzle --level hard --seed t --size 5", "", "> "),
            new Case("puzzle --level hard --seed t --size 8 --line 4", "", "> "),
            new Case("--mode assist", "2580 1 1", "to go"),
            new Case("--mode assist --digits 7 --repeats", "2580116 1 3", "to go"),
            new Case("solve --tries 4 2580=0,1", "", "left"),
            new Case("solve --tries 7 0000=0,0 1111=0,0", "", "guess:"),
            new Case("solve 25801=1,1 37461=0,2", "", "guess:"),
            new Case("--size 8 --vs best --seed t --no-save", "d4", "played"),
            new Case("--size 8x5 --line 4 --vs best --seed t --no-save", "b1", "played"));

    private FeatureTimes() {}

    static void measure(Workbench bench) throws IOException, InterruptedException {
        System.out.println("terminal   pipe   json (s)");
        for (Case measured : CASES) {
            List<Double> inTerminal = new ArrayList<>();
            for (int run = 0; run < RUNS; run++) {
                try (Conversation game = new Conversation(bench.yomi(measured.flags), true)) {
                    if (!measured.typed.isEmpty()) {
                        game.typeAhead(measured.typed);
                    }
                    inTerminal.add(game.millisUntil(measured.awaited) / 1000);
                }
            }
            System.out.printf(
                    "%8.2f %6.2f %6.2f  %s%n",
                    Workbench.quantile(inTerminal, 0.5),
                    bench.time(bench.yomi(measured.flags), measured.typed, RUNS).wall(),
                    bench.time(bench.yomi(measured.flags + " --json"), measured.typed, RUNS)
                            .wall(),
                    measured.flags);
        }
    }
}
