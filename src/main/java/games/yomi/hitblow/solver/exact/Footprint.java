package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.Position;

/** The memory that proving a position takes, known before any is allocated. */
public final class Footprint {
    private static final int MOST_ENTRIES = 1 << 25;
    private static final int ENTRIES_PER_SECRET = 256;
    /** Each thread's working space, with room for a search eight guesses deep. */
    private static final int ROWS_PER_THREAD = 24;

    private static final int BYTES_PER_GUESS_AND_THREAD = 8 * 10;

    private final long secrets;
    private final long guesses;
    private final long rowWords;

    public Footprint(Position position) {
        secrets = position.size();
        guesses = position.isComplete()
                ? new GuessList(position.rules(), position.secrets()).size()
                : position.rules().rules().guessCount();
        rowWords = ScoreMatrix.blocks(guesses) * position.rules().outcomes();
    }

    /** The words in one secret's row, which every step of a search reads. */
    public long rowWords() {
        return rowWords;
    }

    /** The bytes needed with the smallest useful table. */
    public long bytes(int threads) {
        long rows = secrets + (long) ROWS_PER_THREAD * threads;
        return rows * rowWords * Long.BYTES
                + guesses * (2 * Long.BYTES + (long) BYTES_PER_GUESS_AND_THREAD * threads)
                + Math.min(MOST_ENTRIES, secrets * ENTRIES_PER_SECRET) * BoundTable.ENTRY_BYTES;
    }

    /** The size of the table, which grows for a large position if there are bytes to spare. */
    int tableEntries(long spareBytes) {
        long useful = Math.min(secrets * secrets / 8, spareBytes / BoundTable.ENTRY_BYTES);
        long entries = Math.min(MOST_ENTRIES, Math.max(secrets * ENTRIES_PER_SECRET, useful));
        return Integer.highestOneBit((int) entries);
    }
}
