package games.yomi.bench;

import java.io.IOException;
import java.util.List;

/** Times the largest tic-tac-toe proofs as whole processes, beside the jar in the system property {@code old_jar}, if any. */
final class TicTacToeProofTimes {
    private record Proof(String board, int runs) {}

    private static final List<Proof> PROOFS = List.of(
            new Proof("--size 7 --line 5", 5), new Proof("--size 8x4 --line 4", 5), new Proof("--size 8 --line 5", 1));

    private TicTacToeProofTimes() {}

    static void measure(Workbench bench) throws IOException, InterruptedException {
        String oldJar = System.getProperty("old_jar", "");
        for (Proof proof : PROOFS) {
            String flags = "solve --effort prove --json " + proof.board();
            Workbench.Timing own = bench.time(bench.yomi(flags), "", proof.runs());
            System.out.printf("%s%n  yomi %7.2f s, CPU %7.2f s  %s%n", flags, own.wall(), own.cpu(), own.answer());
            if (!oldJar.isEmpty()) {
                Workbench.Timing old = bench.time(bench.yomi(oldJar, flags), "", proof.runs());
                System.out.printf(
                        "  old  %7.2f s, CPU %7.2f s  %.1fx  %s%n",
                        old.wall(), old.cpu(), old.wall() / own.wall(), old.answer());
            }
        }
    }
}
