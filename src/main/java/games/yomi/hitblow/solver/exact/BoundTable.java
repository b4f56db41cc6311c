package games.yomi.hitblow.solver.exact;

/**
 * A transposition table: the best known bound for each set of secrets, by key. A full bucket evicts its smallest set.
 *
 * <p>Threads share it without locks. An entry is two words, the data and the key xor the data, so an entry torn by two
 * writers matches no key.
 */
final class BoundTable {
    static final int ENTRY_BYTES = 2 * Long.BYTES;

    private static final int BUCKET_WORDS = 8;
    private static final int STAGE_BITS = 2;

    private long[] words;

    /** The number of entries must be a power of two. */
    BoundTable(int entries) {
        words = new long[2 * entries];
    }

    /** Grows to a larger power of two, while no other thread is using the table. */
    void growTo(int entries) {
        long[] old = words;
        if (2 * entries > old.length) {
            words = new long[2 * entries];
            for (int i = 0; i < old.length; i += 2) {
                // One old bucket feeds each new one, so an entry can keep its place within the bucket.
                int slot = bucket(old[i] ^ old[i + 1]) + i % BUCKET_WORDS;
                if (old[i + 1] != 0) {
                    System.arraycopy(old, i, words, slot, 2);
                }
            }
        }
    }

    /** Raises a set's bound to the stored one, if there is one. */
    void probe(SecretSet set) {
        int bucket = bucket(set.key);
        for (int i = bucket; i < bucket + BUCKET_WORDS; i += 2) {
            long data = words[i + 1];
            if ((words[i] ^ data) == set.key && size(data) == set.size) {
                set.raiseBound((int) data >>> STAGE_BITS, (int) data & ((1 << STAGE_BITS) - 1));
                return;
            }
        }
    }

    void store(SecretSet set) {
        probe(set);
        int bucket = bucket(set.key);
        int slot = bucket;
        for (int i = bucket; i < bucket + BUCKET_WORDS; i += 2) {
            if ((words[i] ^ words[i + 1]) == set.key) {
                slot = i;
                break;
            }
            if (size(words[i + 1]) < size(words[slot + 1])) {
                slot = i;
            }
        }
        long data = ((long) set.size << Integer.SIZE) | ((long) set.bound << STAGE_BITS) | set.stage;
        words[slot] = set.key ^ data;
        words[slot + 1] = data;
    }

    private int bucket(long key) {
        return (int) key & (words.length - BUCKET_WORDS);
    }

    private static int size(long data) {
        return (int) (data >>> Integer.SIZE);
    }
}
