package games.yomi.hitblow.solver.packed;

import games.yomi.hitblow.Clue;
import java.util.List;

/** Visits the secrets that fit some clues in ascending order, without storing them. */
public final class SecretWalk {
    /** Takes each secret, and answers whether the walk should go on. */
    public interface Visitor {
        boolean visit(long secret, long bag);
    }

    private record PackedClue(long guess, long bag, int hits, int shared) {}

    private final PackedRules rules;
    private final PackedClue[] clues;
    private final boolean mayRepeat;

    public SecretWalk(PackedRules rules, List<Clue> clues) {
        this(rules, clues, rules.unpacked().repeats().inSecret());
    }

    /** A walk over the guesses that fit. They are more than the secrets where only guesses may repeat a symbol. */
    static SecretWalk overGuesses(PackedRules rules, List<Clue> clues) {
        return new SecretWalk(rules, clues, rules.guessesMayRepeat());
    }

    private SecretWalk(PackedRules rules, List<Clue> clues, boolean mayRepeat) {
        this.rules = rules;
        this.mayRepeat = mayRepeat;
        this.clues = new PackedClue[clues.size()];
        for (int i = 0; i < clues.size(); i++) {
            Clue clue = clues.get(i);
            long guess = rules.pack(clue.guess());
            long bag = rules.bag(guess);
            int hits = clue.score().hits();
            // A win shares the whole bag, which may lack a bit for the last occurrence of a symbol.
            int sharedByHits = clue.isWin() ? Long.bitCount(bag) : hits;
            this.clues[i] =
                    new PackedClue(guess, bag, hits, sharedByHits + clue.score().blows());
        }
    }

    /** Returns the number of partial codes examined, as a measure of work. */
    public long forEach(Visitor visitor) {
        Pass pass = new Pass(visitor);
        pass.extend(0, 0, 0);
        return pass.steps;
    }

    /** The secret at an index, counted from zero. */
    public long secretAt(int index) {
        long[] latest = {0};
        int[] passed = {0};
        forEach((secret, bag) -> {
            latest[0] = secret;
            return passed[0]++ < index;
        });
        return latest[0];
    }

    public int count() {
        if (clues.length == 0) {
            return mayRepeat ? Math.toIntExact(rules.guessCount()) : rules.secretCount();
        }
        int[] count = {0};
        forEach((secret, bag) -> {
            count[0]++;
            return true;
        });
        return count[0];
    }

    /** How many of the secrets give a guess each outcome. */
    public int[] partSizes(long guess) {
        long guessBag = rules.bag(guess);
        int[] sizes = new int[rules.outcomes()];
        forEach((secret, bag) -> {
            sizes[rules.outcome(secret, bag, guess, guessBag)]++;
            return true;
        });
        return sizes;
    }

    /**
     * Whether a prefix can still fit every clue, given that each place left adds one hit and one shared digit at most.
     */
    private boolean canStillFit(long code, long bag, int lastFilled) {
        int unfilled = rules.places() - 1 - lastFilled;
        int shift = rules.shift(lastFilled);
        for (PackedClue clue : clues) {
            int hits = lastFilled + 1 - PackedRules.differences(code >>> shift, clue.guess >>> shift);
            int hitsOwed = clue.hits - hits;
            int sharedOwed = clue.shared - Long.bitCount(bag & clue.bag);
            // One branch for four tests: the OR is negative if any term is.
            if ((hitsOwed | sharedOwed | (unfilled - hitsOwed) | (unfilled - sharedOwed)) < 0) {
                return false;
            }
        }
        return true;
    }

    private final class Pass {
        private final Visitor visitor;
        private long steps;

        Pass(Visitor visitor) {
            this.visitor = visitor;
        }

        /** Visits the secrets that start with a prefix, and answers whether the walk should go on. */
        boolean extend(long prefix, long prefixBag, int place) {
            boolean isLast = place == rules.places() - 1;
            int allowed = rules.absentFrom(mayRepeat ? 0 : prefixBag);
            steps += Integer.bitCount(allowed);
            for (; allowed != 0; allowed &= allowed - 1) {
                int symbol = Integer.numberOfTrailingZeros(allowed);
                long code = rules.withSymbol(prefix, place, symbol);
                long bag = rules.addToBag(prefixBag, symbol);
                if (canStillFit(code, bag, place)
                        && !(isLast ? visitor.visit(code, bag) : extend(code, bag, place + 1))) {
                    return false;
                }
            }
            return true;
        }
    }
}
