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
        for (Proof proof : PROOFS) {
            bench.timeBesideOldJar("solve --effort prove --json " + proof.board(), proof.runs(), proof.runs());
        }
    }
}
