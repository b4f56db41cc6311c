package games.yomi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A scratch folder, and whole processes timed in it. */
final class Workbench implements AutoCloseable {
    /** Seconds by the clock and on all cores, and the first line that was printed. */
    record Timing(double wall, double cpu, String answer) {
        void print(String name, Timing baseline) {
            System.out.printf(
                    "  %-10s %7.2f s, CPU %7.2f s %6.1fx  %s%n", name, wall, cpu, wall / baseline.wall, answer);
        }
    }

    static final String JAR = "target/yomi.jar";

    final Path folder = Files.createTempDirectory("yomi-bench");

    Workbench() throws IOException {}

    static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** The command that runs the jar with flags, which are split at spaces. */
    List<String> yomi(String flags) {
        return yomi(JAR, flags);
    }

    private List<String> yomi(String jar, String flags) {
        List<String> command = java(
                "-jar",
                jar,
                "--lang",
                "en",
                "--data-dir",
                folder.resolve("data").toString());
        Stream.of(flags.split(" ")).filter(flag -> !flag.isEmpty()).forEach(command::add);
        return command;
    }

    /**
     * Times this jar and then the one in the system property {@code old_jar}, if any, and prints both.
     *
     * @return the timings, this jar's first
     */
    List<Timing> timeBesideOldJar(String flags, int runs, int oldRuns) throws IOException, InterruptedException {
        Timing own = time(yomi(flags), "", runs);
        System.out.println(flags);
        own.print("yomi", own);
        String oldJar = System.getProperty("old_jar", "");
        if (oldJar.isEmpty()) {
            return List.of(own);
        }
        Timing old = time(yomi(oldJar, flags), "", oldRuns);
        old.print("old jar", own);
        return List.of(own, old);
    }

    /** The run with the median wall time. */
    Timing time(List<String> command, String input, int runs) throws IOException, InterruptedException {
        Path in = Files.writeString(folder.resolve("in"), input);
        Path out = folder.resolve("out");
        List<String> timed =
                new ArrayList<>(List.of("bash", "-c", "TIMEFORMAT='%R %U %S'; time \"$@\" 2>/dev/null", "-"));
        timed.addAll(command);
        List<Timing> timings = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            Process process = new ProcessBuilder(timed)
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .start();
            double[] seconds = Stream.of(new String(process.getErrorStream().readAllBytes(), UTF_8)
                            .strip()
                            .split(" "))
                    .mapToDouble(figure -> Double.parseDouble(figure.replace(',', '.')))
                    .toArray();
            if (process.waitFor() != 0) {
                throw new IOException("Failed: " + command);
            }
            try (Stream<String> lines = Files.lines(out)) {
                timings.add(new Timing(
                        seconds[0], seconds[1] + seconds[2], lines.findFirst().orElse("")));
            }
        }
        timings.sort(Comparator.comparingDouble(Timing::wall));
        return timings.get(runs / 2);
    }

    static double quantile(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) Math.round(share * (values.size() - 1)));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
