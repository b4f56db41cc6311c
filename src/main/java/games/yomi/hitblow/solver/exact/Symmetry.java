package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.PackedRules;

/**
 * Finds the symbols that are interchangeable for one set: those never guessed, and the <em>dead</em> ones that no
 * secret holds. Before the first guess the places are interchangeable too.
 *
 * <p>Guesses that differ only in these cost the same, so only the lowest of them, the <em>canonical</em> one, is tried.
 */
final class Symmetry {
    private final PackedRules rules;
    private final long[] secretBags;
    private int unguessed;
    private int dead;
    private boolean isStart;

    Symmetry(SearchSpace space) {
        rules = space.rules;
        secretBags = space.secretBags;
    }

    void findIn(SecretSet set) {
        long held = 0;
        for (int i = 0; i < set.size; i++) {
            held |= secretBags[set.members[i]];
        }
        // Under the hard rule, the choice among dead symbols decides which later guesses fit.
        dead = rules.isHard() ? 0 : rules.absentFrom(held);
        unguessed = set.unguessed & ~dead;
        isStart = set.unguessed == rules.absentFrom(0);
    }

    /** Whether a bag takes its interchangeable symbols from the lowest up, as that of a canonical guess does. */
    boolean mayHoldCanonical(long bag) {
        int absent = rules.absentFrom(bag);
        return takesLowest(unguessed, absent) && takesLowest(dead, absent);
    }

    boolean isCanonical(long guess) {
        int spent = rules.symbolsSpentPerPlace();
        int unguessedLeft = unguessed;
        int deadLeft = dead;
        for (int place = 0; place < rules.places(); place++) {
            int symbol = rules.symbolAt(guess, place);
            if (skipsLower(unguessedLeft, symbol) || skipsLower(deadLeft, symbol)) {
                return false;
            }
            unguessedLeft &= ~(1 << symbol);
            deadLeft &= ~(spent << symbol);
        }
        return !isStart || isInRuns(guess);
    }

    /** Whether equal symbols stand together in rising order, with no run longer than the one before. */
    private boolean isInRuns(long guess) {
        int longest = rules.places();
        int run = 1;
        for (int place = 1; place < rules.places(); place++) {
            int step = rules.symbolAt(guess, place) - rules.symbolAt(guess, place - 1);
            longest = step == 0 ? longest : run;
            run = step == 0 ? run + 1 : 1;
            if (step < 0 || run > longest) {
                return false;
            }
        }
        return true;
    }

    private static boolean takesLowest(int interchangeable, int absent) {
        return (interchangeable & absent) == 0
                || (interchangeable & ~absent) < Integer.lowestOneBit(interchangeable & absent);
    }

    /** Whether the symbol is in a set of interchangeable symbols, but is not the lowest of them. */
    private static boolean skipsLower(int interchangeable, int symbol) {
        return (interchangeable & (interchangeable - 1) & (1 << symbol)) != 0;
    }
}
