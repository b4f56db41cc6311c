package games.yomi.bench;

import static java.util.stream.Collectors.joining;

import games.yomi.tictactoe.Cell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times moves that need no search, from Enter, with saving on. The last row is arrow keys. */
final class MoveTimes {
    private static final int MOVES = 40;
    private static final long THINKING_MILLIS = 1000;
    private static final long SCRIPT_MILLIS = 30;
    // Every redraw ends by showing the cursor again.
    private static final String REDRAWN = "\033[?25h";

    private MoveTimes() {}

    static void measure(Workbench bench) throws IOException, InterruptedException {
        Random random = new Random();
        System.out.printf(
                "%-22s %-9s %-7s %6s %6s %6s %6s (ms)%n", "game", "through", "until", "first", "median", "95%", "most");
        for (String through : List.of("terminal", "pipe", "json")) {
            play(bench, "--secret 0123", through, codes(random, 4));
            play(bench, "--digits 10", through, codes(random, 10));
            play(bench, "--size 3", through, movesAndUndos(random, 3));
            play(bench, "--size 3 --vs best", through, movesAndUndos(random, 3));
            play(bench, "--size 8", through, movesAndUndos(random, 8));
        }
        play(bench, "--size 8 --vs human", "terminal", arrowKeys());
    }

    private static void play(Workbench bench, String flags, String through, List<String> lines)
            throws IOException, InterruptedException {
        boolean json = through.equals("json");
        boolean terminal = through.equals("terminal");
        String prompt = json ? "\"prompt\"" : "> ";
        List<Double> redraws = new ArrayList<>();
        List<Double> prompts = new ArrayList<>();
        try (Conversation game = new Conversation(bench.yomi(json ? flags + " --json" : flags), terminal)) {
            game.millisUntil(prompt);
            if (terminal) {
                // The line editor draws the first prompt again.
                game.millisUntil(prompt);
            }
            for (String line : lines) {
                boolean arrow = line.startsWith("\033");
                game.press(arrow ? "" : line);
                Thread.sleep(terminal ? THINKING_MILLIS : SCRIPT_MILLIS);
                game.press(arrow ? line : "\n");
                if (terminal && !arrow) {
                    redraws.add(game.millisUntil(REDRAWN));
                }
                prompts.add(game.millisUntil(prompt));
            }
        }
        if (!redraws.isEmpty()) {
            print(flags, through, "redraw", redraws);
        }
        print(flags, through, "prompt", prompts);
    }

    private static void print(String flags, String through, String until, List<Double> times) {
        List<Double> later = times.subList(1, times.size());
        System.out.printf(
                "%-22s %-9s %-7s %6.1f %6.1f %6.1f %6.1f%n",
                flags,
                through,
                until,
                times.get(0),
                Workbench.quantile(later, 0.5),
                Workbench.quantile(later, 0.95),
                Workbench.quantile(later, 1));
    }

    /** Different guesses that repeat a digit, so that none can win. */
    private static List<String> codes(Random random, int digits) {
        return Stream.generate(() ->
                        random.ints(digits, 0, 10).mapToObj(String::valueOf).collect(joining()))
                .filter(code -> code.chars().distinct().count() < digits)
                .distinct()
                .limit(MOVES)
                .toList();
    }

    /** Up and down by turns, each of which redraws the board with its cursor. */
    private static List<String> arrowKeys() {
        return IntStream.range(0, MOVES)
                .mapToObj(i -> i % 2 == 0 ? "\033[A" : "\033[B")
                .toList();
    }

    private static List<String> movesAndUndos(Random random, int size) {
        return IntStream.range(0, MOVES)
                .mapToObj(i -> i % 2 == 0 ? new Cell(random.nextInt(size), random.nextInt(size)).toString() : "undo")
                .toList();
    }
}
