package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.Position;

/** The memory that proving a position takes, known before any is allocated. */
public final class Footprint {
    private static final int MOST_ENTRIES = 1 << 24;
    private static final int ENTRIES_PER_SECRET = 256;
    private static final int SCRATCH_ROWS = 24;
    private static final int USUAL_DEPTH = 8;
    /** A guess's place in the order, and its tally. */
    private static final int BYTES_PER_GUESS_AND_LEVEL = 10;

    private final long secrets;
    private final long guesses;
    private final long allowedListed;
    private final long outcomes;
    private final long rowBytes;

    public Footprint(Position position) {
        secrets = position.size();
        guesses = position.isComplete()
                ? new GuessList(position).size()
                : position.rules().guessCount();
        allowedListed = position.rules().isHard() ? guesses : 0;
        outcomes = position.rules().outcomes();
        rowBytes = ScoreMatrix.blocks(guesses) * outcomes * Long.BYTES;
    }

    /** The bytes needed by one thread with the first table. */
    public long bytes() {
        long matrix = secrets * rowBytes + guesses * 2 * Long.BYTES;
        return matrix + bytesPerThread() + (long) firstEntries() * BoundTable.ENTRY_BYTES;
    }

    long bytesPerThread() {
        long level = guesses * BYTES_PER_GUESS_AND_LEVEL + (secrets + allowedListed) * outcomes * Integer.BYTES;
        return SCRATCH_ROWS * rowBytes + USUAL_DEPTH * level;
    }

    /** A table for a short proof, small enough to be made at once. */
    int firstEntries() {
        return entriesWithin(secrets * ENTRIES_PER_SECRET * BoundTable.ENTRY_BYTES);
    }

    static int entriesWithin(long bytes) {
        return (int) Long.highestOneBit(Math.min(MOST_ENTRIES, bytes / BoundTable.ENTRY_BYTES));
    }
}
