package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.PackedRules;
import java.util.Arrays;

/** The guesses worth trying for one set, most promising first. The order depends on the set alone. */
final class GuessOrder {
    /** From this size on, bounds say too little about which guess is best. */
    private static final int ESTIMATE_FROM = 100;

    private final ScoreMatrix matrix;
    private final PackedRules rules;
    private final int[] sizes;
    /** Each guess in the low half of a word and its rank in the high half, so that a plain sort orders them. */
    private final long[] ranked;

    GuessOrder(ScoreMatrix matrix) {
        this.matrix = matrix;
        this.rules = matrix.rules;
        this.sizes = new int[rules.outcomes()];
        this.ranked = new long[matrix.guesses.length];
    }

    static boolean followsBounds(SecretSet set) {
        return set.objective == Objective.TOTAL && set.size < ESTIMATE_FROM;
    }

    /** Lists the guesses whose bound is below a limit, and returns how many there are. */
    int list(SecretSet set, GuessBounds bounds, int limit) {
        // Under the hard rule, the choice among dead symbols decides which later guesses fit.
        int dead = rules.isHard() ? 0 : deadSymbols(set);
        int count = 0;
        for (int block = 0; block < matrix.blocks; block++) {
            for (long left = bounds.below(block, limit); left != 0; left &= left - 1) {
                int guess = block * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (guess < ranked.length && isLowestOfItsKind(matrix.guesses[guess], set.unguessed & ~dead, dead)) {
                    long rank = followsBounds(set) ? bounds.ofGuess(guess) : estimate(set, guess);
                    ranked[count++] = (rank << Integer.SIZE) | guess;
                }
            }
        }
        Arrays.sort(ranked, 0, count);
        return count;
    }

    int guess(int index) {
        return (int) ranked[index];
    }

    /** Saves a postponed guess for the second pass by copying it over one already tried. */
    void moveForward(int from, int to) {
        ranked[to] = ranked[from];
    }

    private int deadSymbols(SecretSet set) {
        long held = 0;
        for (int i = 0; i < set.size; i++) {
            held |= matrix.secretBags[set.members[i]];
        }
        return rules.absentFrom(held);
    }

    /** Symbols never guessed are interchangeable, and so are those that no secret holds. */
    private boolean isLowestOfItsKind(long guess, int unguessed, int dead) {
        int spent = rules.symbolsSpentPerPlace();
        for (int place = 0; place < rules.places(); place++) {
            int symbol = rules.symbolAt(guess, place);
            if (skipsLower(unguessed, symbol) || skipsLower(dead, symbol)) {
                return false;
            }
            unguessed &= ~(1 << symbol);
            dead &= ~(spent << symbol);
        }
        return true;
    }

    /** Whether the symbol is in a set of interchangeable symbols, but is not the lowest of them. */
    private static boolean skipsLower(int kind, int symbol) {
        return (kind & (kind - 1) & (1 << symbol)) != 0;
    }

    private int estimate(SecretSet set, int guess) {
        Arrays.fill(sizes, 0);
        long code = matrix.guesses[guess];
        long bag = matrix.guessBags[guess];
        for (int i = 0; i < set.size; i++) {
            sizes[matrix.outcome(set.members[i], code, bag)]++;
        }
        float total = 0;
        for (int outcome = PackedRules.WIN + 1; outcome < sizes.length; outcome++) {
            total += matrix.estimates[sizes[outcome]];
        }
        // The bits of positive floats sort as the floats do.
        return Float.floatToRawIntBits(total);
    }
}
