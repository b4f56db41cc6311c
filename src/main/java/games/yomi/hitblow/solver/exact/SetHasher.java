package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import games.yomi.hitblow.solver.packed.Hashing;
import games.yomi.hitblow.solver.packed.PackedRules;
import java.util.Arrays;

/**
 * Hashes sets so that most which differ only by a relabelling of places and symbols share a key.
 *
 * <p>Places and symbols are ranked by how the set uses them, and the set is hashed as relabelled by rank. Ties may give
 * two such sets different keys, which costs time but never gives a wrong answer.
 */
final class SetHasher {
    private final PackedRules rules;
    private final long[] guesses;
    private final int places;
    private final int symbols;
    /** For each secret and place, the index of that place and its symbol in the two arrays that follow. */
    private final byte[] cells;

    private final int[] uses;
    private final long[] relabelled;
    private final long[] placeSignatures;
    private final long[] symbolSignatures;
    private final int[] symbolRanks;

    SetHasher(SearchSpace space) {
        rules = space.rules;
        guesses = space.guesses;
        places = rules.places();
        symbols = rules.symbols();
        cells = new byte[space.secrets.length * places];
        for (int secret = 0; secret < space.secrets.length; secret++) {
            for (int place = 0; place < places; place++) {
                cells[secret * places + place] =
                        (byte) (place * symbols + rules.symbolAt(space.secrets[secret], place));
            }
        }
        uses = new int[places * symbols];
        placeSignatures = new long[places];
        symbolSignatures = new long[symbols];
        symbolRanks = new int[symbols];
        relabelled = new long[places * symbols];
    }

    long keyOf(SecretSet set) {
        countUses(set);
        findSignatures();
        relabelByRank();
        long key = 0;
        for (int i = 0; i < set.size; i++) {
            long code = 0;
            for (int place = 0, first = set.members[i] * places; place < places; place++) {
                code |= relabelled[cells[first + place]];
            }
            key += Hashing.mix(code);
        }
        // Where only guesses may repeat a symbol, the same secrets can come with different allowed guesses.
        if (set.allowedCount > set.size) {
            key += Hashing.mix(hashOfAllowed(set));
        }
        return key + hashOfObjective(set);
    }

    private long hashOfAllowed(SecretSet set) {
        long hash = 0;
        for (int i = 0; i < set.allowedCount; i++) {
            long code = 0;
            for (int place = 0; place < places; place++) {
                code |= relabelled[place * symbols + rules.symbolAt(guesses[set.allowed[i]], place)];
            }
            hash += Hashing.mix(code);
        }
        return hash;
    }

    /** The cost of the same secrets depends on the objective, the tries left and the misses allowed. */
    private static long hashOfObjective(SecretSet set) {
        long objective =
                ((long) set.triesLeft << Integer.SIZE) | (set.objective == Objective.TOTAL ? set.misses + 1 : 0);
        // Negative, so that it is never the hash of a code.
        return set.hasDeadline() ? Hashing.mix(-objective) : 0;
    }

    private void countUses(SecretSet set) {
        Arrays.fill(uses, 0);
        for (int i = 0; i < set.size; i++) {
            for (int place = 0, first = set.members[i] * places; place < places; place++) {
                uses[cells[first + place]]++;
            }
        }
    }

    /** Hashes how each place and symbol is used, in a way that relabelling does not change. */
    private void findSignatures() {
        Arrays.fill(symbolSignatures, 0);
        for (int place = 0; place < places; place++) {
            long signature = 0;
            for (int symbol = 0; symbol < symbols; symbol++) {
                signature += Hashing.mix(uses[place * symbols + symbol]);
            }
            placeSignatures[place] = signature;
        }
        for (int place = 0; place < places; place++) {
            long weight = Hashing.mix(rank(placeSignatures, place));
            for (int symbol = 0; symbol < symbols; symbol++) {
                symbolSignatures[symbol] += weight * uses[place * symbols + symbol];
            }
        }
    }

    private void relabelByRank() {
        for (int symbol = 0; symbol < symbols; symbol++) {
            symbolRanks[symbol] = rank(symbolSignatures, symbol);
        }
        for (int place = 0; place < places; place++) {
            int newPlace = rank(placeSignatures, place);
            for (int symbol = 0; symbol < symbols; symbol++) {
                relabelled[place * symbols + symbol] = rules.withSymbol(0, newPlace, symbolRanks[symbol]);
            }
        }
    }

    private static int rank(long[] signatures, int index) {
        int rank = 0;
        for (int other = 0; other < index; other++) {
            rank += signatures[other] <= signatures[index] ? 1 : 0;
        }
        for (int other = index + 1; other < signatures.length; other++) {
            rank += signatures[other] < signatures[index] ? 1 : 0;
        }
        return rank;
    }
}
