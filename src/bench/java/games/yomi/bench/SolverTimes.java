package games.yomi.bench;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Times the solvers as whole processes, beside an older jar and each peer whose path is in a system property. */
final class SolverTimes {
    private record Work(String flags, String peer, String peerArguments) {}

    private static final List<Work> WORK = List.of(
            new Work("strategy --effort prove --rules moo", "mmstrat", "-r bc -s optimal -S -q"),
            new Work("strategy --effort prove --symbols 7 --repeats", "mmstrat", "-r p4c7r -s optimal -S -q"),
            new Work("strategy --effort quick --digits 6 --distinct-guesses", "mmstrat", "-r p6c10n -s entropy -S -q"),
            new Work("strategy --effort quick --digits 5 --symbols 8 --repeats", "mmstrat", "-r lg -s entropy -S -q"),
            new Work("strategy --effort quick --digits 5 --distinct-guesses", "mmstrat", "-r p5c10n -s entropy -S -q"),
            new Work("solve --effort prove --size 8x4 --line 4", "mnk_prover", "8 4 4 SG 1023 24 PDFPN 0 1"),
            new Work("solve --effort prove --size 7 --line 5", "mnk_prover", "7 7 5 MB 1023 24 PDFPN 0 1"));

    private SolverTimes() {}

    static void measure(Workbench bench) throws IOException, InterruptedException {
        for (Work work : WORK) {
            Workbench.Timing own =
                    bench.timeBesideOldJar(work.flags() + " --json", 5, 5).get(0);
            String peer = System.getProperty(work.peer(), "");
            if (!peer.isEmpty()) {
                List<String> command = Stream.concat(
                                Stream.of(peer), Stream.of(work.peerArguments().split(" ")))
                        .toList();
                bench.time(command, "", 1).print(work.peer(), own);
            }
        }
    }
}
