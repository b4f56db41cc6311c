package games.yomi.hitblow.solver.exact;

/**
 * Remembers what is known about sets of secrets, by key. When it is full, the smaller sets make room.
 *
 * <p>Threads share it without locks. An entry is two words, the data and the key xor the data, so an entry torn by two
 * writers matches no key.
 */
final class BoundTable {
    static final int ENTRY_BYTES = 2 * Long.BYTES;

    private static final int BUCKET_WORDS = 8;
    private static final int STAGE_BITS = 2;

    private final long[] words;

    /** The number of entries must be a power of two. */
    BoundTable(int entries) {
        words = new long[2 * entries];
    }

    /** Tells a set whatever is known about it. */
    void recall(SecretSet set) {
        int bucket = bucket(set);
        for (int i = bucket; i < bucket + BUCKET_WORDS; i += 2) {
            long data = words[i + 1];
            if ((words[i] ^ data) == set.key && size(data) == set.size) {
                set.learn((int) data >>> STAGE_BITS, (int) data & ((1 << STAGE_BITS) - 1));
                return;
            }
        }
    }

    void store(SecretSet set) {
        recall(set);
        int bucket = bucket(set);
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

    private int bucket(SecretSet set) {
        return (int) set.key & (words.length - BUCKET_WORDS);
    }

    private static int size(long data) {
        return (int) (data >>> Integer.SIZE);
    }
}
