package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.solver.Question.Answer;

/**
 * The positions proved so far, under their 64-bit hashes. It starts small, so that a small problem stays cheap.
 *
 * <p>Threads share it without locks once it is {@linkplain #growFully() fully grown}: an entry's header is stored
 * XORed with a hash of its zone, so an entry mixed from two writes matches no key.
 */
final class TranspositionTable {
    // A bucket has two entries of a header and a zone each: the costliest proof, then the latest other one.
    private static final int ENTRY = 2;
    private static final int BUCKET = 2 * ENTRY;
    private static final int MOST_BUCKETS = 1 << 21;

    // A key's low bits choose its bucket, so the header uses their place for the answer and the cost of its proof.
    private static final int FEWEST_BUCKETS = 1 << 7;
    private static final long DETAILS = FEWEST_BUCKETS - 1;
    private static final long WIN_FLAG = 1;
    private static final long COST = DETAILS & ~WIN_FLAG;

    private long[] slots = new long[FEWEST_BUCKETS * BUCKET];
    private int stored;

    /** The stored answer for this key, or {@code UNKNOWN}. If there is one, sets the node's zone too. */
    Answer lookUp(long key, Node node) {
        int bucket = bucketOf(key);
        for (int entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
            long zone = slots[entry + 1];
            long header = masked(slots[entry], zone);
            if (header != 0 && ((header ^ key) & ~DETAILS) == 0) {
                node.zone = zone;
                return (header & WIN_FLAG) != 0 ? Answer.WIN : Answer.NO_WIN;
            }
        }
        return Answer.UNKNOWN;
    }

    void store(long key, Answer answer, long zone, long work) {
        if (buckets() < MOST_BUCKETS && ++stored > buckets() / 2) {
            resize(Math.min(4 * buckets(), MOST_BUCKETS));
        }
        int cost = Long.SIZE - Long.numberOfLeadingZeros(work);
        put(bucketOf(key), (key & ~DETAILS) | (2L * cost) | (answer == Answer.WIN ? WIN_FLAG : 0), zone);
    }

    void growFully() {
        if (buckets() < MOST_BUCKETS) {
            resize(MOST_BUCKETS);
        }
    }

    private void put(int bucket, long header, long zone) {
        int entry = bucket + ENTRY;
        if ((header & COST) >= (masked(slots[bucket], slots[bucket + 1]) & COST)) {
            slots[entry] = slots[bucket];
            slots[entry + 1] = slots[bucket + 1];
            entry = bucket;
        }
        slots[entry] = masked(header, zone);
        slots[entry + 1] = zone;
    }

    private void resize(int buckets) {
        long[] old = slots;
        slots = new long[buckets * BUCKET];
        for (int entry = 0; entry < old.length; entry += ENTRY) {
            long header = masked(old[entry], old[entry + 1]);
            if (header != 0) {
                long key = (header & ~DETAILS) | ((entry / BUCKET) & DETAILS);
                put(bucketOf(key), header, old[entry + 1]);
            }
        }
    }

    /** Masks or unmasks a header. The zone is hashed so that a wrong zone changes the bits compared with the key. */
    private static long masked(long header, long zone) {
        return header ^ Bitboards.scramble(zone);
    }

    private int buckets() {
        return slots.length / BUCKET;
    }

    private int bucketOf(long key) {
        return ((int) key & (buckets() - 1)) * BUCKET;
    }
}
