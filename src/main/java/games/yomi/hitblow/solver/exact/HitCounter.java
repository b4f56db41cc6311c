package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.PackedRules;

/**
 * Counts the hits of 64 guesses on a secret at once. That is quicker than fetching them from a table too large for the
 * processor's cache.
 *
 * <p>The result is a <em>row</em>: one word for each number of hits, with a bit for each slot of a block.
 */
final class HitCounter {
    /** The places that are added without a loop. Shorter codes are padded with places that never match. */
    private static final int UNROLLED_PLACES = 5;

    final int rowLength;
    private final int places;
    /** For each secret and place, the cell that stands for that place and its symbol. */
    private final byte[] cells;
    /** For each block and cell, the slots whose guess has that symbol in that place. */
    private final long[][] matches;

    HitCounter(PackedRules rules, long[] secrets, long[] guesses, GuessGroups groups) {
        places = Math.max(UNROLLED_PLACES, rules.places());
        rowLength = places + 1;
        cells = new byte[secrets.length * places];
        for (int secret = 0; secret < secrets.length; secret++) {
            for (int place = 0; place < places; place++) {
                int symbol = place < rules.places() ? rules.symbolAt(secrets[secret], place) : 0;
                cells[secret * places + place] = (byte) (place * rules.symbols() + symbol);
            }
        }
        matches = new long[groups.blocks()][places * rules.symbols()];
        for (int guess = 0; guess < guesses.length; guess++) {
            add(rules, guesses[guess], groups.slotOfGuess[guess]);
        }
    }

    /** Sets each guess's bit in the word for its hits on a secret, in the row that starts at an index. */
    void mark(int secret, int block, long[] rows, int at) {
        long[] slots = matches[block];
        int first = secret * places;
        long a = slots[cells[first]];
        long b = slots[cells[first + 1]];
        long c = slots[cells[first + 2]];
        long d = slots[cells[first + 3]];
        long e = slots[cells[first + 4]];
        // Two full adders sum the five matches in binary.
        long sum = a ^ b ^ c;
        long carry = (a & b) | ((a ^ b) & c);
        long secondCarry = (d & e) | ((d ^ e) & sum);
        long ones = sum ^ d ^ e;
        long twos = carry ^ secondCarry;
        long fours = carry & secondCarry;
        long eights = 0;
        for (int place = UNROLLED_PLACES; place < places; place++) {
            long match = slots[cells[first + place]];
            eights |= match & ones & twos & fours;
            fours ^= match & ones & twos;
            twos ^= match & ones;
            ones ^= match;
        }
        long belowFour = ~(fours | eights);
        rows[at] |= belowFour & ~twos & ~ones;
        rows[at + 1] |= belowFour & ~twos & ones;
        rows[at + 2] |= belowFour & twos & ~ones;
        rows[at + 3] |= belowFour & twos & ones;
        rows[at + 4] |= fours & ~twos & ~ones;
        rows[at + 5] |= fours & ~twos & ones;
        for (int hits = UNROLLED_PLACES + 1; hits <= places; hits++) {
            rows[at + hits] |=
                    agree(ones, hits, 0) & agree(twos, hits, 1) & agree(fours, hits, 2) & agree(eights, hits, 3);
        }
    }

    /** The slots that agree with one bit of a number. */
    private static long agree(long slots, int number, int bit) {
        return ((number >> bit) & 1) == 0 ? ~slots : slots;
    }

    private void add(PackedRules rules, long guess, int slot) {
        long[] slots = matches[slot / Long.SIZE];
        for (int place = 0; place < rules.places(); place++) {
            slots[place * rules.symbols() + rules.symbolAt(guess, place)] |= 1L << (slot % Long.SIZE);
        }
    }
}
