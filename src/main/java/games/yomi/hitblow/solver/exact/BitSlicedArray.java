package games.yomi.hitblow.solver.exact;

/**
 * An array of small numbers, called <em>tallies</em>, in blocks of 64 slots. It is bit-sliced: word k of a block holds
 * bit k of all its tallies, so that 64 are added or compared at once.
 */
final class BitSlicedArray {
    /** The words that {@link #count} writes. The highest bit saturates: once set, it stays set. */
    static final int COUNT_BITS = 7;

    private final int width;
    private final long[] bits;
    private final long[] addend = new long[COUNT_BITS];

    BitSlicedArray(int blocks, int highest) {
        width = Math.max(COUNT_BITS, bitLength(highest));
        bits = new long[blocks * width];
    }

    static int bitLength(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    /**
     * Counts, for each of 64 slots, how many of {@code length} words, {@code step} apart, have its bit set. Counting
     * begins at {@code start}, which is below 64, and uses local variables for speed.
     *
     * @return the slots that are set in any of the words
     */
    static long count(long[] words, int from, int step, int length, int start, long[] into, int at) {
        long ones = -(start & 1);
        long twos = -((start >> 1) & 1);
        long fours = -((start >> 2) & 1);
        long eights = -((start >> 3) & 1);
        long sixteens = -((start >> 4) & 1);
        long thirtyTwos = -((start >> 5) & 1);
        long sixtyFours = 0;
        long any = 0;
        for (int left = length, i = from; left > 0; left -= 2, i += 2 * step) {
            long first = words[i];
            long second = left > 1 ? words[i + step] : 0;
            any |= first | second;
            long half = first ^ second;
            long carry = (first & second) | (half & ones);
            ones ^= half;
            twos ^= carry;
            carry &= ~twos;
            fours ^= carry;
            carry &= ~fours;
            eights ^= carry;
            carry &= ~eights;
            sixteens ^= carry;
            carry &= ~sixteens;
            thirtyTwos ^= carry;
            sixtyFours |= carry & ~thirtyTwos;
        }
        into[at] = ones;
        into[at + 1] = twos;
        into[at + 2] = fours;
        into[at + 3] = eights;
        into[at + 4] = sixteens;
        into[at + 5] = thirtyTwos;
        into[at + 6] = sixtyFours;
        return any;
    }

    /** Sets each tally of a block to the number of words that have its bit set. */
    void set(int block, long[] words, int length) {
        count(words, 0, 1, length, 0, bits, block * width);
        for (int bit = COUNT_BITS; bit < width; bit++) {
            bits[block * width + bit] = 0;
        }
    }

    /** Adds to each tally of a block the number of words that have its bit set, times two to a power. */
    void add(int block, long[] words, int length, int power) {
        count(words, 0, 1, length, 0, addend, 0);
        long carry = 0;
        for (int bit = power; bit < width; bit++) {
            long old = bits[block * width + bit];
            long half = old ^ (bit - power < COUNT_BITS ? addend[bit - power] : 0);
            bits[block * width + bit] = half ^ carry;
            carry = (old & ~half) | (half & carry);
        }
    }

    /** The highest tally among some slots of a block. */
    int max(int block, long slots) {
        int max = 0;
        long best = slots;
        for (int bit = width - 1; bit >= 0; bit--) {
            long higher = best & bits[block * width + bit];
            // All ones if any slot has this bit. A branch here would be mispredicted half the time.
            long any = (higher | -higher) >> (Long.SIZE - 1);
            best = higher | (best & ~any);
            max |= (int) any & (1 << bit);
        }
        return max;
    }

    /** One bit for each slot of a block whose tally is above a threshold. */
    long above(int block, int threshold) {
        if (threshold < 0) {
            return -1L;
        }
        long above = 0;
        for (int bit = 0; bit < width; bit++) {
            long ones = bits[block * width + bit];
            above = ((threshold >> bit) & 1) == 0 ? above | ones : above & ones;
        }
        return above;
    }

    int of(int slot) {
        int tally = 0;
        for (int bit = 0; bit < width; bit++) {
            tally |= (int) ((bits[slot / Long.SIZE * width + bit] >>> (slot % Long.SIZE)) & 1) << bit;
        }
        return tally;
    }
}
