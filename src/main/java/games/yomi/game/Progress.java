package games.yomi.game;

/** Hears how far long work has come. It may be called from any thread. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** The total of a search that cannot know its size; {@code done} then counts positions. */
    long UNKNOWN_TOTAL = 0;

    void report(long done, long total);
}
