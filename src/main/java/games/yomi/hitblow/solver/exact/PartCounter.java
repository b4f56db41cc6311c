package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import java.util.Arrays;

/**
 * Measures the parts that the guesses of one group split a set into, 64 guesses at once.
 *
 * <p>Each tier has a <em>cap</em>, and the secrets of a part beyond it are the part's <em>excess</em>. The secrets of a
 * tier within its cap are all marked in one row, which shows the parts that are not empty. Those of a larger tier have
 * a row each, so that the parts' sizes can be counted.
 */
final class PartCounter {
    /** A cap that no tier reaches. Any other must be below 64. */
    static final int NO_CAP = 1 << 20;

    private final SearchSpace space;
    private final WorkMeter meter;
    private final int rowLength;
    private final int[] tierSizes;
    private final int[] firstRows;
    private final int[] nextRows;
    private final int[] rowOfMember;
    private final long[] rows;
    private final long[] size = new long[BitSlicedArray.COUNT_BITS];
    /** For each part, the slots where it is not empty. */
    private final long[] present;
    /** For each bit of a capped size and each part that is measured, the slots where that bit is set. */
    private final long[][] sizeBits;

    private int[] caps = {};
    private int topTier;
    private int rowCount;
    private int parts;
    private int measured;
    /** The bits that hold a capped size, or none if no tier is beyond its cap. */
    private int sizeWidth;

    PartCounter(SearchSpace space, WorkMeter meter) {
        this.space = space;
        this.meter = meter;
        rowLength = space.hits.rowLength;
        tierSizes = new int[rowLength];
        firstRows = new int[rowLength];
        nextRows = new int[rowLength];
        rowOfMember = new int[space.secrets.length];
        rows = new long[(space.secrets.length + rowLength) * rowLength];
        present = new long[rowLength * rowLength];
        sizeBits = new long[BitSlicedArray.COUNT_BITS][present.length];
    }

    /** Sorts a set into the tiers of a group's bag, for the methods that follow. */
    void sortIntoTiers(SecretSet set, long bag) {
        meter.chargeSort(set.size);
        topTier = Long.bitCount(bag);
        Arrays.fill(tierSizes, 0);
        for (int i = 0; i < set.size; i++) {
            int tier = Long.bitCount(space.secretBags[set.members[i]] & bag);
            rowOfMember[i] = tier;
            tierSizes[tier]++;
        }
    }

    int tierSize(int tier) {
        return tierSizes[tier];
    }

    /** The excess of a guess that splits every tier evenly. */
    int leastExcess(int[] tierCaps) {
        int excess = 0;
        for (int tier = 0; tier <= topTier; tier++) {
            excess += Math.max(0, tierSizes[tier] - (tier + 1) * tierCaps[tier]);
        }
        return excess;
    }

    /** Gives each secret its row for these caps, once after sorting and before any block is tallied. */
    void assignRows(SecretSet set, int[] tierCaps) {
        caps = tierCaps;
        rowCount = 0;
        sizeWidth = 0;
        for (int tier = 0; tier <= topTier; tier++) {
            firstRows[tier] = rowCount;
            nextRows[tier] = rowCount;
            rowCount += isMeasured(tier) ? tierSizes[tier] : 1;
            sizeWidth = Math.max(sizeWidth, isMeasured(tier) ? BitSlicedArray.bitLength(caps[tier]) : 0);
        }
        for (int i = 0; i < set.size && sizeWidth > 0; i++) {
            int tier = rowOfMember[i];
            rowOfMember[i] = nextRows[tier];
            nextRows[tier] += isMeasured(tier) ? 1 : 0;
        }
    }

    /**
     * Sets each tally of a block to the guess's parts less its excess. For a total, a win is two parts. For misses,
     * parts count only where there are no caps.
     *
     * @return an offset that was added to every tally
     */
    int tally(SecretSet set, int block, BitSlicedArray tallies) {
        meter.chargeTally(set.size, rowCount);
        markRows(set, block);
        parts = 0;
        measured = 0;
        int offset = 0;
        for (int tier = 0; tier <= topTier; tier++) {
            // A win is in the top tier even where its bag lacks a bit.
            int words = 1 + (tier == topTier ? space.rules.places() : tier);
            if (isMeasured(tier)) {
                offset += measureTier(tier, words);
            } else {
                System.arraycopy(rows, firstRows[tier] * rowLength, present, parts, words);
                parts += words;
            }
        }
        boolean isTotal = set.objective == Objective.TOTAL;
        present[parts] = isTotal ? present[parts - 1] : 0;
        tallies.set(block, present, isTotal || caps[0] == NO_CAP ? parts + 1 : 0);
        for (int bit = 0; bit < sizeWidth; bit++) {
            tallies.add(block, sizeBits[bit], measured, bit);
        }
        return offset;
    }

    private void markRows(SecretSet set, int block) {
        Arrays.fill(rows, 0, rowCount * rowLength, 0);
        for (int i = 0; i < set.size; i++) {
            space.hits.mark(set.members[i], block, rows, rowOfMember[i] * rowLength);
        }
    }

    private boolean isMeasured(int tier) {
        return tierSizes[tier] > caps[tier];
    }

    /** Stores the capped sizes of a tier's parts, and returns what they add up to if there is no excess. */
    private int measureTier(int tier, int words) {
        // Sizes are counted from a start that makes the cap set every bit.
        int start = (1 << sizeWidth) - 1 - caps[tier];
        for (int hits = 0; hits < words; hits++) {
            int first = firstRows[tier] * rowLength + hits;
            present[parts++] = BitSlicedArray.count(rows, first, rowLength, tierSizes[tier], start, size, 0);
            storeSize(measured++);
        }
        return tierSizes[tier] + start * words;
    }

    private void storeSize(int part) {
        long overflowed = 0;
        for (int bit = sizeWidth; bit < size.length; bit++) {
            overflowed |= size[bit];
        }
        for (int bit = 0; bit < sizeWidth; bit++) {
            sizeBits[bit][part] = size[bit] | overflowed;
        }
    }
}
