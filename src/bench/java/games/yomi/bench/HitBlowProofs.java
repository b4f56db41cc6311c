package games.yomi.bench;

import java.io.IOException;
import java.util.List;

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
        time(bench, CLASSIC);
    }

    static void largest(Workbench bench) throws IOException, InterruptedException {
        for (Proof proof : LARGEST) {
            time(bench, proof);
        }
    }

    private static void time(Workbench bench, Proof proof) throws IOException, InterruptedException {
        for (Workbench.Timing timing : bench.timeBesideOldJar(proof.flags() + " --effort prove --json", 3, 1)) {
            if (!timing.answer().contains("\"total\":" + proof.total() + ",")) {
                throw new IllegalStateException(proof + " gave " + timing.answer());
            }
        }
    }
}
