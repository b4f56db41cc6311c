package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import java.util.Arrays;

/**
 * A lower bound on the cost of every allowed guess for one set. All bounds rest on one fact: a subset cannot be split
 * into more parts than the whole set can.
 *
 * <p><b>Totals.</b> A part of p secrets needs at least 2p - 1 guesses, so a guess that splits n secrets into k parts, a
 * win counted twice, needs at least 3n - k. With K the highest k, a part needs at least 3p - K as well, which adds one
 * guess for each secret beyond the first K - 1 of a part. That number is the <em>cap</em>. K can be that of the part's
 * tier, which is often far lower.
 *
 * <p><b>Misses.</b> With two tries, a guess finds one secret in each of its parts. With three, and K the most parts of
 * any guess, it finds at most K in each. With more, only the parts are bounded, one at a time.
 *
 * <p>Each {@linkplain GuessGroups group} starts with one bound for all its guesses, its <em>floor</em>. Only if that is
 * low enough to matter is the group <em>tallied</em>: {@link PartCounter} then counts the parts of each guess.
 */
final class GuessBounds {
    /** Smaller sets seldom have a part large enough for its size to raise the bound on a total. */
    private static final int MEASURE_TOTALS_FROM = 40;
    /** With fewer guesses left in a group, trying them is quicker than bounding its tiers. */
    private static final int TIGHTEN_GUESSES_FROM = 14;

    private static final int TIGHTEN_TIERS_FROM = 10;
    private static final int INFINITY = Integer.MAX_VALUE;

    // What a group's floor rests on, in rising order.
    private static final int CEILING = 0;
    private static final int TIER_SIZES = 1;
    private static final int TALLIES = 2;
    private static final int TIGHT_CAPS = 3;

    final Symmetry symmetry;
    private final SearchSpace space;
    private final GuessGroups groups;
    private final GroupCeilings ceilings;
    private final PartCounter counter;
    private final BitSlicedArray tallies;
    /** For each block, the slots whose guess the rules allow. */
    private final long[] allowed;

    private final int[] stages;
    /** For each group, a bound on all its guesses: the lowest of theirs, once it is tallied. */
    private final int[] floors;
    /** For each group that is tallied, a guess's bound is this less its tally. */
    private final int[] bases;
    /** The cap of each tier in a group that is not tightened. All entries are equal. */
    private final int[] caps;
    /** The cap of each tier, for each group that is tightened. */
    private final int[][] tightCaps;

    private int base;
    private int mostParts;
    private int bestGroup;

    GuessBounds(SearchSpace space, GroupCeilings ceilings, PartCounter counter) {
        this.space = space;
        this.groups = space.groups;
        this.ceilings = ceilings;
        this.counter = counter;
        int mostWords = space.rules.outcomes() + 2;
        tallies = new BitSlicedArray(groups.blocks(), 2 * mostWords * mostWords);
        symmetry = new Symmetry(space);
        allowed = groups.filled.clone();
        stages = new int[groups.count];
        floors = new int[groups.count];
        bases = new int[groups.count];
        caps = new int[space.rules.places() + 1];
        tightCaps = new int[groups.count][caps.length];
    }

    /**
     * The lowest bound of any guess from its number of parts, which is exact with two tries left. It stops early on
     * reaching the limit, and no other method may then be called for this set.
     */
    int countParts(SecretSet set, int limit) {
        boolean isTotal = set.objective == Objective.TOTAL;
        allowOnly(set);
        symmetry.findIn(set);
        Arrays.fill(caps, PartCounter.NO_CAP);
        base = isTotal ? 3 * set.size : set.size;
        ceilings.find(set, isTotal, floors);
        subtractEach(base, floors);
        boolean boundsCost = isTotal || set.triesLeft == 2;
        int lowest = lowest(set, boundsCost ? limit : INFINITY);
        mostParts = base - lowest;
        if (boundsCost) {
            return lowest;
        }
        base = 0;
        Arrays.fill(floors, 0);
        Arrays.fill(bases, 0);
        return 0;
    }

    boolean isWorthMeasuring(SecretSet set) {
        boolean helps = set.objective == Objective.TOTAL
                ? set.triesLeft > 2 && set.size >= MEASURE_TOTALS_FROM
                : set.triesLeft == 3;
        return helps && mostParts < Long.SIZE;
    }

    /** Raises the bounds of {@link #countParts} by the sizes of the parts, and returns the lowest in the same way. */
    int measureParts(SecretSet set, int limit) {
        Arrays.fill(caps, set.objective == Objective.TOTAL ? mostParts - 1 : mostParts);
        return lowest(set, limit);
    }

    /** Whether a group has a guess worth trying whose bound is below a limit. */
    boolean hasGuessBelow(SecretSet set, int group, int limit) {
        if (floors[group] >= limit || !symmetry.mayHoldCanonical(groups.bags[group])) {
            return false;
        }
        if (stages[group] < TALLIES) {
            counter.sortIntoTiers(set, groups.bags[group]);
            floors[group] += stages[group] == CEILING ? counter.leastExcess(caps) : 0;
            stages[group] = TIER_SIZES;
            if (floors[group] < limit) {
                tally(set, group, caps);
                stages[group] = TALLIES;
            }
        }
        return floors[group] < limit;
    }

    /** Raises the bounds on a total by the most parts of each tier, if a group has many guesses below a limit. */
    void tighten(SecretSet set, int group, int limit) {
        if (set.objective == Objective.MISSES
                || mostParts >= Long.SIZE
                || !hasGuessBelow(set, group, limit)
                || countBelow(group, limit) < TIGHTEN_GUESSES_FROM) {
            return;
        }
        long bag = groups.bags[group];
        counter.sortIntoTiers(set, bag);
        for (int tier = 0; tier < caps.length; tier++) {
            int most = counter.tierSize(tier) < TIGHTEN_TIERS_FROM ? INFINITY : ceilings.highestForTier(set, bag, tier);
            tightCaps[group][tier] = Math.min(mostParts, most) - 1;
        }
        stages[group] = TIGHT_CAPS;
        floors[group] = base - mostParts + counter.leastExcess(tightCaps[group]);
        if (floors[group] < limit) {
            tally(set, group, tightCaps[group]);
        }
    }

    /** Lets {@link #ofPart} bound misses without counting, by assuming that some guess has every outcome. */
    void assumeMostParts() {
        mostParts = space.rules.outcomes();
    }

    /** A bound from its size alone for the part of the set that gives a guess an outcome. */
    int ofPart(SecretSet part, int guess, int outcome) {
        if (part.objective == Objective.TOTAL) {
            int group = groups.groupOfGuess[guess];
            int cap = stages[group] == TIGHT_CAPS ? tightCaps[group][space.tierOfOutcome[outcome]] : mostParts - 1;
            return 2 * part.size - 1 + (part.triesLeft == 1 ? 0 : Math.max(0, part.size - cap));
        }
        int found = 1;
        for (int tries = 1; tries < part.triesLeft && found < part.size; tries++) {
            found *= mostParts;
        }
        return Math.max(0, part.size - found);
    }

    /** The bound of a guess whose group has one below a limit. */
    int ofGuess(int guess) {
        return bases[groups.groupOfGuess[guess]] - tallies.of(groups.slotOfGuess[guess]);
    }

    /** A guess with the lowest bound, which is worth trying before the others are listed. */
    int mostPromising() {
        int most = -1;
        int leader = 0;
        for (int block = groups.firstBlock[bestGroup]; block < groups.firstBlock[bestGroup + 1]; block++) {
            int tally = tallies.max(block, allowed[block]);
            if (tally > most && allowed[block] != 0) {
                most = tally;
                leader = groups.firstGuess(block, tallies.above(block, tally - 1) & allowed[block]);
            }
        }
        return leader;
    }

    /** One bit for each allowed guess with a bound below a limit, in a block whose group has such a guess. */
    long below(int group, int block, int limit) {
        return tallies.above(block, bases[group] - limit) & allowed[block];
    }

    private int countBelow(int group, int limit) {
        int count = 0;
        for (int block = groups.firstBlock[group]; block < groups.firstBlock[group + 1]; block++) {
            count += Long.bitCount(below(group, block, limit));
        }
        return count;
    }

    /** Tallies the groups from the lowest floor up, until no other can hold a lower bound. */
    private int lowest(SecretSet set, int limit) {
        Arrays.fill(stages, CEILING);
        int level = min(floors);
        int lowest = INFINITY;
        for (; level < lowest && level < limit; level++) {
            for (int group = nextAt(level, 0);
                    group < floors.length && level < lowest;
                    group = nextAt(level, group + 1)) {
                if (hasGuessBelow(set, group, lowest)) {
                    lowest = floors[group];
                    bestGroup = group;
                }
            }
        }
        return Math.min(level, lowest);
    }

    private int nextAt(int level, int from) {
        int group = from;
        while (group < floors.length && floors[group] != level) {
            group++;
        }
        return group;
    }

    private static void subtractEach(int from, int[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = from - numbers[i];
        }
    }

    private static int min(int[] numbers) {
        int min = INFINITY;
        for (int number : numbers) {
            min = Math.min(min, number);
        }
        return min;
    }

    /** Tallies a group whose tiers the counter has just sorted. */
    private void tally(SecretSet set, int group, int[] tierCaps) {
        counter.assignRows(set, tierCaps);
        floors[group] = INFINITY;
        for (int block = groups.firstBlock[group]; block < groups.firstBlock[group + 1]; block++) {
            if (allowed[block] != 0) {
                bases[group] = base + counter.tally(set, block, tallies);
                floors[group] = Math.min(floors[group], bases[group] - tallies.max(block, allowed[block]));
            }
        }
    }

    private void allowOnly(SecretSet set) {
        if (space.rules.isHard()) {
            Arrays.fill(allowed, 0);
            for (int i = 0; i < set.allowedCount; i++) {
                int slot = groups.slotOfGuess[set.allowed[i]];
                allowed[slot / Long.SIZE] |= 1L << (slot % Long.SIZE);
            }
        }
    }
}
