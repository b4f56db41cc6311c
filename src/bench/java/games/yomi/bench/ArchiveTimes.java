package games.yomi.bench;

import games.yomi.store.GameFile;
import games.yomi.store.GameStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Times the commands that read saved games, as the folder grows. One game in ten is unfinished. */
final class ArchiveTimes {
    private static final List<String> COMMANDS =
            List.of("stats", "stats --json", "history", "history --json", "--game hitblow", "resume", "review");

    private ArchiveTimes() {}

    static void measure(Workbench bench) throws IOException, InterruptedException {
        String guesses = "0123\n4567\n8901\n2468\n1357\n";
        bench.time(bench.yomi("--game hitblow --games 4"), (guesses + "giveup\n").repeat(4), 1);
        bench.time(bench.yomi("--size 4 --vs human --games 4"), "a1\na2\nb1\nb2\nc1\nc2\nd1\n".repeat(4), 1);
        bench.time(bench.yomi("--mode duel"), "1234\n" + guesses + "giveup\n", 1);
        bench.time(bench.yomi("--secret 9753"), guesses, 1);
        List<GameFile> played = new GameStore(bench.folder.resolve("data")).all();
        int count = played.size();
        for (int target : new int[] {count, 10_000, 100_000}) {
            for (; count < target; count++) {
                Path original = played.get(count % played.size()).path();
                Files.copy(
                        original,
                        original.resolveSibling("copy" + count + ".json"),
                        StandardCopyOption.COPY_ATTRIBUTES);
            }
            for (String command : COMMANDS) {
                System.out.printf(
                        "%,7d games  %-16s %5.2f s%n",
                        count, command, bench.time(bench.yomi(command), "", 5).wall());
            }
        }
    }
}
