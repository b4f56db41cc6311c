package games.yomi.hitblow.solver.exact;

import java.util.Arrays;

/** One small number for each guess, stored bit by bit so that 64 are added or compared at once. */
final class Tallies {
    /** Enough to count 65 outcomes, the most that any rules have. */
    private static final int COUNT_BITS = 7;

    private final int outcomes;
    private final int blocks;
    private final int width;
    private final long[] bits;
    private final long[] leaders;
    private final boolean isHard;
    /** One bit for each guess that takes part in comparisons. */
    private final long[] allowed;

    Tallies(ScoreMatrix matrix) {
        outcomes = matrix.rules.outcomes();
        blocks = matrix.blocks;
        width = Math.max(COUNT_BITS, Bits.length(2 * outcomes * (outcomes + 1)));
        bits = new long[blocks * width];
        leaders = new long[blocks];
        isHard = matrix.rules.isHard();
        allowed = new long[blocks];
        Arrays.fill(allowed, -1L);
    }

    /** Leaves out of {@link #max} and {@link #above} the guesses that the hard rule forbids for a set. */
    void allowOnly(SecretSet set) {
        if (isHard) {
            Arrays.fill(allowed, 0);
            for (int i = 0; i < set.allowedCount; i++) {
                allowed[set.allowed[i] / Long.SIZE] |= 1L << (set.allowed[i] % Long.SIZE);
            }
        }
    }

    void clear() {
        Arrays.fill(bits, 0);
    }

    /** Sets each guess's tally to the number of its outcomes marked in a row, counting a win once or twice. */
    void count(long[] row, boolean winTwice) {
        clear();
        for (int block = 0; block < blocks; block++) {
            countBlock(row, block * outcomes, winTwice ? row[block * outcomes] : 0, bits, block * width);
        }
    }

    /** Adds to each guess's tally the number of its outcomes marked in a row, times two to a power. */
    void add(long[] row, int power) {
        long[] count = new long[width];
        for (int block = 0; block < blocks; block++) {
            countBlock(row, block * outcomes, 0, count, 0);
            long carry = 0;
            for (int bit = power; bit < width; bit++) {
                long old = bits[block * width + bit];
                long half = old ^ count[bit - power];
                bits[block * width + bit] = half ^ carry;
                carry = (old & ~half) | (half & carry);
            }
        }
    }

    /** The counter lives in local variables because this is the search's hottest loop. */
    private void countBlock(long[] row, int from, long extra, long[] into, int at) {
        long ones = extra;
        long twos = 0;
        long fours = 0;
        long eights = 0;
        long sixteens = 0;
        long thirtyTwos = 0;
        long sixtyFours = 0;
        for (int i = from; i < from + outcomes; i += 2) {
            long first = row[i];
            long second = i + 1 < from + outcomes ? row[i + 1] : 0;
            long half = first ^ second;
            long carry = (first & second) | (half & ones);
            ones ^= half;
            twos ^= carry;
            carry &= ~twos;
            fours ^= carry;
            carry &= ~fours;
            eights ^= carry;
            carry &= ~eights;
            if (carry != 0) {
                sixteens ^= carry;
                carry &= ~sixteens;
                thirtyTwos ^= carry;
                sixtyFours |= carry & ~thirtyTwos;
            }
        }
        into[at] = ones;
        into[at + 1] = twos;
        into[at + 2] = fours;
        into[at + 3] = eights;
        into[at + 4] = sixteens;
        into[at + 5] = thirtyTwos;
        into[at + 6] = sixtyFours;
    }

    /** The highest tally, which is known not to pass a ceiling. */
    int max(int ceiling) {
        System.arraycopy(allowed, 0, leaders, 0, blocks);
        int max = 0;
        for (int bit = Math.min(width, Bits.length(ceiling)) - 1; bit >= 0; bit--) {
            int block = 0;
            while (block < blocks && (leaders[block] & bits[block * width + bit]) == 0) {
                block++;
            }
            if (block < blocks) {
                max |= 1 << bit;
                for (block = 0; block < blocks; block++) {
                    leaders[block] &= bits[block * width + bit];
                }
            }
        }
        return max;
    }

    /** The first guess with the tally that {@link #max} found. */
    int leader() {
        int block = 0;
        while (leaders[block] == 0) {
            block++;
        }
        return block * Long.SIZE + Long.numberOfTrailingZeros(leaders[block]);
    }

    /** One bit for each guess of a block whose tally is above a threshold. */
    long above(int block, int threshold) {
        if (threshold < 0) {
            return allowed[block];
        }
        long above = 0;
        for (int bit = 0; bit < width; bit++) {
            long ones = bits[block * width + bit];
            above = ((threshold >> bit) & 1) == 0 ? above | ones : above & ones;
        }
        return above & allowed[block];
    }

    int of(int guess) {
        int tally = 0;
        for (int bit = 0; bit < width; bit++) {
            tally |= (int) ((bits[guess / Long.SIZE * width + bit] >>> (guess % Long.SIZE)) & 1) << bit;
        }
        return tally;
    }
}
