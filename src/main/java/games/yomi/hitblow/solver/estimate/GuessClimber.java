package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.Hashing;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;

/** Decides which guesses to rate. Similar guesses split a set alike, so it climbs from secrets by small changes. */
final class GuessClimber {
    /** A climb ends after this many changes a place without progress. */
    private static final int PATIENCE_PER_PLACE = 8;
    /** One rating in this many is spent on the secrets themselves. */
    private static final int SECRETS_SHARE = 6;

    private final PackedRules rules;
    private final Position position;
    private final GuessRater rater;
    private long draws;

    GuessClimber(Position position, GuessRater rater) {
        this.rules = position.rules();
        this.position = position;
        this.rater = rater;
    }

    void search(int ratings) {
        long[] secrets = position.secrets();
        if (position.isLastTry()) {
            rateSecrets(ratings / SECRETS_SHARE);
        } else if (position.clues().isEmpty()) {
            rateOpenings(0, 0, 0, rules.places());
        } else if (rules.guessCount() <= ratings) {
            for (long guess : new GuessList(position).toArray()) {
                rater.rate(guess);
            }
        } else if (rules.isHard()) {
            // A secret always fits the clues, and a small change to one seldom does.
            rateSecrets(ratings);
        } else {
            // Any set that one guess might tell apart has all its secrets rated.
            int tried = rateSecrets(Math.max(ratings / SECRETS_SHARE, rules.outcomes() + 1));
            for (int left = ratings - tried; left > 0 && !rater.isUnbeatable(); ) {
                left -= climbFrom(secrets[draw(secrets.length)]);
            }
        }
    }

    /** Rates secrets spread evenly over the position, and returns how many. */
    private int rateSecrets(int most) {
        long[] secrets = position.secrets();
        int count = Math.min(secrets.length, most);
        for (int i = 0; i < count; i++) {
            rater.rate(secrets[(int) ((long) i * secrets.length / count)]);
        }
        return count;
    }

    /** Before any clue, guesses differ only in how often they repeat their symbols: 0123, 0012, 0011 and so on. */
    private void rateOpenings(long prefix, int place, int symbol, int longestRun) {
        if (place == rules.places()) {
            rater.rate(prefix);
        } else if (symbol < rules.symbols()) {
            int longest = rules.guessesMayRepeat() ? Math.min(longestRun, rules.places() - place) : 1;
            long guess = prefix;
            for (int run = 1; run <= longest; run++) {
                guess = rules.withSymbol(guess, place + run - 1, symbol);
                rateOpenings(guess, place + run, symbol + 1, run);
            }
        }
    }

    /** Returns the number of guesses rated. Level steps are taken too, as they lead off a plateau. */
    private int climbFrom(long start) {
        long guess = start;
        long cost = rater.rate(guess);
        int rated = 1;
        for (int idle = 0; idle < PATIENCE_PER_PLACE * rules.places(); idle++, rated++) {
            long next = neighbour(guess);
            long nextCost = rater.rate(next);
            if (nextCost < cost) {
                idle = 0;
            }
            if (nextCost <= cost) {
                guess = next;
                cost = nextCost;
            }
        }
        return rated;
    }

    /** The guess with one symbol changed, or two swapped. */
    private long neighbour(long guess) {
        int place = draw(rules.places());
        int old = rules.symbolAt(guess, place);
        int symbol = draw(rules.symbols() - 1);
        symbol += symbol >= old ? 1 : 0;
        long changed = rules.withSymbol(guess, place, symbol);
        if (!rules.guessesMayRepeat() || draw(2) == 0) {
            for (int other = 0; other < rules.places(); other++) {
                if (rules.symbolAt(guess, other) == symbol) {
                    return rules.withSymbol(changed, other, old);
                }
            }
        }
        return changed;
    }

    /** The next of a fixed sequence of evenly spread numbers below a bound. */
    private int draw(int bound) {
        // 32 random bits are a fraction of one, and scaling it spares a division.
        return (int) (((Hashing.scramble(draws++) >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }
}
