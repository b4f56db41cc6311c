package games.yomi.game;

/** What a caller grants a solver. No proved value depends on the number of threads. */
public record SearchOptions(Effort effort, int threads, Progress progress) {
    /** What hints, reviews and level {@code best} use. */
    public static final SearchOptions NORMAL = of(Effort.NORMAL);

    public static SearchOptions of(Effort effort) {
        return new SearchOptions(effort, Runtime.getRuntime().availableProcessors(), Progress.NONE);
    }

    public SearchOptions reportingTo(Progress listener) {
        return new SearchOptions(effort, threads, listener);
    }
}
