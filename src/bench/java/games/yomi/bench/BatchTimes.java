package games.yomi.bench;

import static java.util.stream.Collectors.joining;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times batches of fresh random positions, as text and as JSON, in a heap far smaller than their input. */
final class BatchTimes {
    private static final int JUDGED = 1_000_000;
    private static final int SOLVED = 1000;

    private BatchTimes() {}

    static void measure(Workbench bench) throws IOException, InterruptedException {
        Random random = new Random();
        for (int digits : new int[] {4, 10}) {
            HitBlowRules rules = new HitBlowRules(digits, 10, Repeats.GUESS_ONLY, 0);
            time(
                    bench,
                    "judge --digits " + digits,
                    "16m",
                    JUDGED,
                    () -> rules.randomSecret(random) + " " + rules.randomSecret(random));
        }
        for (int size : new int[] {3, 8}) {
            time(bench, "judge --size " + size, "16m", JUDGED, () -> board(size, random));
        }
        HitBlowRules classic = Preset.CLASSIC.rules();
        time(
                bench,
                "judge",
                "16m",
                JUDGED,
                () -> random.nextBoolean()
                        ? board(3, random)
                        : classic.randomSecret(random) + " " + classic.randomSecret(random));
        everySecret(bench, classic);
        time(bench, "solve --rules classic", "256m", SOLVED, () -> threeClues(random));
        time(
                bench,
                "solve --size 3",
                "256m",
                SOLVED,
                () -> random.ints(1, 10)
                        .distinct()
                        .limit(3)
                        .mapToObj(String::valueOf)
                        .collect(joining(" ")));
    }

    /** An instant bot: its guesses are worked out beforehand, from a run that gives up to learn the order of secrets. */
    private static void everySecret(Workbench bench, HitBlowRules rules) throws IOException, InterruptedException {
        Path file = bench.folder.resolve("strategy.txt");
        bench.time(bench.yomi("strategy --out " + file), "", 1);
        Map<String, String> guesses = new HashMap<>();
        for (String game : Files.readAllLines(file)) {
            guesses.put(game.substring(game.length() - rules.digits()), game.replace(' ', '\n') + "\n");
        }
        List<String> command = bench.yomi("--game hitblow --games all --seed bench --json");
        bench.time(command, "giveup\n".repeat(rules.secretCount()), 1);
        String input = Pattern.compile("\"secret\":\"(\\d+)")
                .matcher(Files.readString(bench.folder.resolve("out")))
                .results()
                .map(secret -> guesses.get(secret.group(1)))
                .collect(joining());
        Workbench.Timing timing = bench.time(command, input, 3);
        System.out.printf(
                "%-32s %,9d games %6.2f s, %.2f s of CPU%n",
                "--games all --json", rules.secretCount(), timing.wall(), timing.cpu());
    }

    private static void time(Workbench bench, String flags, String heap, int lines, Supplier<String> line)
            throws IOException, InterruptedException {
        String input = Stream.generate(line).limit(lines).collect(joining("\n"));
        for (String form : List.of(" -", " --json -")) {
            List<String> command = bench.yomi(flags + form);
            command.add(1, "-Xmx" + heap);
            System.out.printf(
                    "%-32s %,9d lines %6.2f s%n",
                    flags + form, lines, bench.time(command, input, 3).wall());
        }
    }

    /** With two crosses at most, so that both marks never have a line. */
    private static String board(int size, Random random) {
        char[] cells = new char[size * size];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = random.nextBoolean() ? 'o' : '.';
        }
        random.ints(2, 0, cells.length).forEach(i -> cells[i] = 'x');
        return IntStream.range(0, size)
                .mapToObj(y -> new String(cells, y * size, size))
                .collect(joining("/"));
    }

    private static String threeClues(Random random) {
        HitBlowRules rules = Preset.CLASSIC.rules();
        Code secret = rules.randomSecret(random);
        return Stream.generate(() -> rules.randomSecret(random))
                .filter(guess -> !guess.equals(secret))
                .limit(3)
                .map(guess -> new Clue(guess, HitBlowJudge.score(secret, guess)).toString())
                .collect(joining(" "));
    }
}
