package games.yomi.hitblow.solver.packed;

/** A hash function for table keys, samples and repeatable pseudo-random choices. */
public final class Hashing {
    private static final long ODD_MULTIPLIER = 0xd6e8feb86659fd93L;

    private Hashing() {}

    /** A one-to-one hash in which every bit of the result depends on every bit of the value. */
    public static long mix(long value) {
        long hash = (value + 1) * ODD_MULTIPLIER;
        hash = (hash ^ (hash >>> 32)) * ODD_MULTIPLIER;
        hash = (hash ^ (hash >>> 32)) * ODD_MULTIPLIER;
        return hash ^ (hash >>> 32);
    }
}
