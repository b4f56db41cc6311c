package games.yomi.hitblow.solver.packed;

/** The guesses worth telling apart: of those that differ only in symbols that no secret holds, the lowest. */
public final class GuessList {
    private final PackedRules rules;
    private final int dead;

    public GuessList(PackedRules rules, long[] secrets) {
        this.rules = rules;
        long held = 0;
        for (long secret : secrets) {
            held |= rules.bag(secret);
        }
        this.dead = rules.absentFrom(held);
    }

    /** How many there are, found without listing them. */
    public long size() {
        int deadCount = Integer.bitCount(dead);
        return count(rules.places(), rules.symbols() - deadCount, deadCount);
    }

    /** The guesses in ascending order. */
    public long[] toArray() {
        long[] guesses = new long[Math.toIntExact(size())];
        fill(guesses, 0, 0, 0, rules.absentFrom(0));
        return guesses;
    }

    private long count(int places, int live, int deadLeft) {
        if (places == 0) {
            return 1;
        }
        int spent = rules.symbolsSpentPerPlace();
        return (live == 0 ? 0 : live * count(places - 1, live - spent, deadLeft))
                + (deadLeft == 0 ? 0 : count(places - 1, live, deadLeft - spent));
    }

    private int fill(long[] guesses, int count, long prefix, int place, int available) {
        if (place == rules.places()) {
            guesses[count] = prefix;
            return count + 1;
        }
        int spent = rules.symbolsSpentPerPlace();
        int filled = count;
        int choices = (available & ~dead) | Integer.lowestOneBit(available & dead);
        for (; choices != 0; choices &= choices - 1) {
            int symbol = Integer.numberOfTrailingZeros(choices);
            long code = rules.withSymbol(prefix, place, symbol);
            filled = fill(guesses, filled, code, place + 1, available & ~(spent << symbol));
        }
        return filled;
    }
}
