package games.yomi.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Proves the hit-and-blow totals that the manual states, as whole processes and without the opening books. */
final class HitBlowProofs {
    private record Proof(String flags, int total) {}

    private static final Proof CLASSIC = new Proof("strategy --rules classic", 26_254);
    private static final List<Proof> LARGEST = List.of(
            new Proof("strategy --digits 5 --symbols 6 --repeats", 36_721),
            new Proof("strategy --digits 5 --symbols 8 --distinct-guesses", 34_444),
            new Proof("solve --digits 5 37146=1,2 74831=1,2", 2_626));

    private HitBlowProofs() {}

    static void classic(Workbench bench) throws IOException, InterruptedException {
        time(bench, CLASSIC, Workbench.JAR, 3);
    }

    /** Each proof is followed by one run of an older jar, if its path is in the system property {@code old_jar}. */
    static void largest(Workbench bench) throws IOException, InterruptedException {
        String oldJar = System.getProperty("old_jar", "");
        for (Proof proof : LARGEST) {
            double seconds = time(bench, proof, Workbench.JAR, 3);
            if (!oldJar.isEmpty()) {
                System.out.printf(Locale.ROOT, "  %.1fx%n", time(bench, proof, oldJar, 1) / seconds);
            }
        }
    }

    private static double time(Workbench bench, Proof proof, String jar, int runs)
            throws IOException, InterruptedException {
        Workbench.Timing timing = bench.time(bench.yomi(jar, proof.flags() + " --effort prove --json"), "", runs);
        if (!timing.answer().contains("\"total\":" + proof.total() + ",")) {
            throw new IllegalStateException(proof + " gave " + timing.answer());
        }
        System.out.printf(
                Locale.ROOT,
                "%-52s %6d %7.2f s, CPU %7.2f s  %s%n",
                proof.flags(),
                proof.total(),
                timing.wall(),
                timing.cpu(),
                jar);
        return timing.wall();
    }
}
