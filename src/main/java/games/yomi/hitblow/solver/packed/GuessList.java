package games.yomi.hitblow.solver.packed;

import games.yomi.hitblow.Repeats;
import java.util.stream.LongStream;

/**
 * The guesses worth considering in a position. Under the hard rule they are those that fit its clues. Otherwise they
 * are all guesses, keeping only the lowest of those that differ in symbols that no secret holds.
 */
public final class GuessList {
    /** With more guesses than this, {@link #size} does not count those that fit, as that takes too long. */
    private static final int MOST_TO_WALK = 1_000_000;

    private final Position position;
    private final PackedRules rules;
    /** The symbols that no secret holds, one bit each. */
    private final int dead;

    public GuessList(Position position) {
        this.position = position;
        this.rules = position.rules();
        long held = 0;
        for (long secret : position.secrets()) {
            held |= rules.bag(secret);
        }
        this.dead = rules.absentFrom(held);
    }

    /** How many there are at most, found without listing them. */
    public long size() {
        if (!rules.isHard()) {
            int deadCount = Integer.bitCount(dead);
            return count(rules.places(), rules.symbols() - deadCount, deadCount);
        }
        if (onlySecretsFit()) {
            return position.size();
        }
        return rules.guessCount() > MOST_TO_WALK
                ? rules.guessCount()
                : SecretWalk.overGuesses(rules, position.clues()).count();
    }

    /** The guesses in ascending order. */
    public long[] toArray() {
        if (rules.isHard()) {
            return onlySecretsFit() ? position.secrets() : fittingGuesses();
        }
        long[] guesses = new long[Math.toIntExact(size())];
        fill(guesses, 0, 0, 0, rules.absentFrom(0));
        return guesses;
    }

    private boolean onlySecretsFit() {
        return rules.unpacked().repeats() != Repeats.GUESS_ONLY;
    }

    private long[] fittingGuesses() {
        LongStream.Builder guesses = LongStream.builder();
        SecretWalk.overGuesses(rules, position.clues()).forEach((guess, bag) -> {
            guesses.add(guess);
            return true;
        });
        return guesses.build().toArray();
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
