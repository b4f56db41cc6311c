package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;

/** Estimates the memory and work that proving a position takes, before anything is allocated. */
public final class ProofSize {
    private static final int MOST_ENTRIES = 1 << 24;
    private static final int ENTRIES_PER_SECRET = 256;
    private static final int USUAL_DEPTH = 8;
    /** A guess's code, bag, group and slot, and its place in the order of the first levels. */
    private static final int BYTES_PER_GUESS = 56;
    /** A block's tallies, and the bounds of its group. */
    private static final int BYTES_PER_BLOCK_AND_LEVEL = 160;

    private final long secrets;
    private final long guesses;
    private final long allowedListed;
    private final long outcomes;
    private final long groups;
    private final long blocks;
    private final long cells;

    public ProofSize(Position position) {
        PackedRules rules = position.rules();
        secrets = position.size();
        guesses = position.isComplete() ? new GuessList(position).size() : rules.guessCount();
        allowedListed = rules.isHard() ? guesses : 0;
        outcomes = rules.outcomes();
        groups = Math.min(guesses, groups(rules));
        blocks = guesses / Long.SIZE + groups;
        cells = (long) rules.places() * rules.symbols();
    }

    /** The bytes needed by one thread with the initial table. */
    public long bytes() {
        long space = guesses * BYTES_PER_GUESS + (blocks * cells + Math.min(secrets, groups) * groups) * Long.BYTES;
        return space + bytesPerThread() + (long) initialEntries() * BoundTable.ENTRY_BYTES;
    }

    /** The pairs of a secret and a guess, as a rough measure of work. */
    public long pairs() {
        return secrets * guesses;
    }

    long bytesPerThread() {
        long level = blocks * BYTES_PER_BLOCK_AND_LEVEL + (secrets + allowedListed) * outcomes * Integer.BYTES;
        return USUAL_DEPTH * level;
    }

    /** The size of the initial table: enough for a short proof, and quick to allocate. */
    int initialEntries() {
        return entriesWithin(secrets * ENTRIES_PER_SECRET * BoundTable.ENTRY_BYTES);
    }

    /** The most {@link GuessGroups} that rules can have. */
    private static long groups(PackedRules rules) {
        if (rules.unpacked().repeats().inSecret()) {
            return choose(rules.symbols() + rules.places() - 1, rules.places());
        }
        long groups = 0;
        for (int held = rules.guessesMayRepeat() ? 1 : rules.places(); held <= rules.places(); held++) {
            groups += choose(rules.symbols(), held);
        }
        return groups;
    }

    private static long choose(int among, int taken) {
        return taken == 0 ? 1 : choose(among - 1, taken - 1) * among / taken;
    }

    static int entriesWithin(long bytes) {
        return (int) Long.highestOneBit(Math.min(MOST_ENTRIES, bytes / BoundTable.ENTRY_BYTES));
    }
}
