package games.yomi.hitblow.solver.exact;

import java.util.Arrays;

/**
 * Finds each group's <em>ceiling</em>, an upper bound on the parts that any of its guesses can make, without looking at
 * a guess: a tier has no more parts than it has secrets, nor than there are scores with its number of shared symbols.
 */
final class GroupCeilings {
    private final SearchSpace space;
    private final WorkMeter meter;
    /** For each group, one bit for each part counted: a secret takes the lowest free outcome of its tier, if any. */
    private final long[] taken;

    private final SecretSet tier;
    private final int[] tierCeilings;

    GroupCeilings(SearchSpace space, WorkMeter meter) {
        this.space = space;
        this.meter = meter;
        taken = new long[space.groups.count];
        tier = space.emptySet();
        tierCeilings = new int[taken.length];
    }

    /** Finds the ceiling of every group, counting a win once or twice. */
    void find(SecretSet set, boolean winTwice, int[] ceilings) {
        meter.chargeCeilings(set.size, taken.length);
        Arrays.fill(taken, 0);
        for (int i = 0; i < set.size; i += 2) {
            long[] second = i + 1 < set.size ? space.outcomesByGroup[set.members[i + 1]] : space.noOutcomes;
            takeLowestFree(taken, space.outcomesByGroup[set.members[i]], second);
        }
        for (int group = 0; group < taken.length; group++) {
            ceilings[group] = Long.bitCount(taken[group]);
        }
        for (int i = 0; i < set.size; i++) {
            int own = space.groupOfSecret[set.members[i]];
            // Where the tier has an outcome to spare, the secret that wins has been counted once already.
            boolean isFull = (space.outcomesByGroup[set.members[i]][own] & ~taken[own]) == 0;
            ceilings[own] = Long.bitCount(taken[own]) + (isFull ? 1 : 0) + (winTwice ? 1 : 0);
        }
    }

    /** The highest ceiling, a win counted twice, for the secrets of a set that share some symbols with a bag. */
    int highestForTier(SecretSet set, long bag, int shared) {
        int size = 0;
        for (int i = 0; i < set.size; i++) {
            tier.members[size] = set.members[i];
            size += Long.bitCount(space.secretBags[set.members[i]] & bag) == shared ? 1 : 0;
        }
        tier.size = size;
        find(tier, true, tierCeilings);
        int highest = 0;
        for (int ceiling : tierCeilings) {
            highest = Math.max(highest, ceiling);
        }
        return highest;
    }

    /** Handles two secrets at once, in a loop that the JIT compiler vectorises. */
    private static void takeLowestFree(long[] taken, long[] first, long[] second) {
        for (int group = 0; group < taken.length; group++) {
            long outcomes = taken[group];
            outcomes |= Long.lowestOneBit(first[group] & ~outcomes);
            taken[group] = outcomes | Long.lowestOneBit(second[group] & ~outcomes);
        }
    }
}
