package games.yomi.command;

import games.yomi.game.Effort;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import picocli.CommandLine.Option;

/** The flags that say how hard a solver works. */
public final class SearchFlags {
    private static final int MOST_THREADS = 256;

    @Option(names = "--effort", paramLabel = "EFFORT")
    Effort effort = Effort.NORMAL;

    @Option(names = "--threads", paramLabel = "N")
    Integer threads = Runtime.getRuntime().availableProcessors();

    public SearchOptions options() {
        return new SearchOptions(
                effort, Math.min(MOST_THREADS, UsageReason.positive("--threads", threads)), Progress.NONE);
    }
}
