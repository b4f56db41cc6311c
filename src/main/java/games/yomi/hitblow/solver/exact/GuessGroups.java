package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.PackedRules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Guesses grouped by the symbols that they hold. A secret shares equally many symbols with every guess of a group, so
 * its scores there differ only in their hits. The secrets that share equally many with a group form a <em>tier</em>.
 *
 * <p>A group fills whole blocks of 64 slots, so that one word can hold a bit for each guess of a block.
 */
final class GuessGroups {
    final int count;
    final long[] bags;
    /** Where each group's blocks start, and where the last one's end. */
    final int[] firstBlock;

    final int[] groupOfGuess;
    final int[] slotOfGuess;
    /** One bit for each slot of a block that holds a guess. */
    final long[] filled;

    private final int[] guessInSlot;

    GuessGroups(PackedRules rules, long[] guessBags) {
        Map<Long, Integer> groupOfBag = new HashMap<>();
        groupOfGuess = new int[guessBags.length];
        int[] sizes = new int[guessBags.length];
        for (int guess = 0; guess < guessBags.length; guess++) {
            groupOfGuess[guess] = numberOf(rules.shareable(guessBags[guess]), groupOfBag);
            sizes[groupOfGuess[guess]]++;
        }
        count = groupOfBag.size();
        bags = new long[count];
        for (Map.Entry<Long, Integer> group : groupOfBag.entrySet()) {
            bags[group.getValue()] = group.getKey();
        }
        firstBlock = new int[count + 1];
        for (int group = 0; group < count; group++) {
            firstBlock[group + 1] = firstBlock[group] + (sizes[group] + Long.SIZE - 1) / Long.SIZE;
        }
        slotOfGuess = new int[guessBags.length];
        guessInSlot = new int[blocks() * Long.SIZE];
        filled = new long[blocks()];
        Arrays.fill(sizes, 0);
        for (int guess = 0; guess < guessBags.length; guess++) {
            int group = groupOfGuess[guess];
            put(guess, firstBlock[group] * Long.SIZE + sizes[group]++);
        }
    }

    int blocks() {
        return firstBlock[count];
    }

    /** The guess of the lowest bit in a block's word. */
    int firstGuess(int block, long slots) {
        return guessInSlot[block * Long.SIZE + Long.numberOfTrailingZeros(slots)];
    }

    private static int numberOf(long bag, Map<Long, Integer> numbers) {
        Integer known = numbers.putIfAbsent(bag, numbers.size());
        return known == null ? numbers.size() - 1 : known;
    }

    private void put(int guess, int slot) {
        slotOfGuess[guess] = slot;
        guessInSlot[slot] = guess;
        filled[slot / Long.SIZE] |= 1L << (slot % Long.SIZE);
    }
}
