package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.Hashing;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;

/**
 * Picks the guesses to evaluate. Where there are too many for all, it hill-climbs from possible secrets, since similar
 * guesses split a set similarly.
 */
final class HillClimber {
    /** A climb ends after this many changes without progress, for each place of the code. */
    private static final int PATIENCE_PER_PLACE = 8;
    /** One evaluation in this many is spent on the secrets themselves. */
    private static final int SECRETS_SHARE = 6;

    private static final int CACHE_SIZE = 1024;

    private final PackedRules rules;
    private final Position position;
    private final GuessEvaluator evaluator;
    private long draws;

    HillClimber(Position position, GuessEvaluator evaluator) {
        this.rules = position.rules();
        this.position = position;
        this.evaluator = evaluator;
    }

    void search(int evaluations) {
        if (position.isLastTry()) {
            evaluateSecrets(evaluations / SECRETS_SHARE);
        } else if (position.clues().isEmpty()) {
            evaluateOpenings(0, 0, 0, rules.places());
        } else if (rules.guessCount() <= evaluations) {
            for (long guess : new GuessList(position).toArray()) {
                evaluator.evaluate(guess);
            }
        } else if (rules.isHard()) {
            // A secret always fits the clues, and a small change to one seldom does.
            evaluateSecrets(evaluations);
        } else {
            // Any set that one guess might tell apart has all its secrets evaluated.
            int tried = evaluateSecrets(Math.max(evaluations / SECRETS_SHARE, rules.outcomes() + 1));
            if (!evaluator.isUnbeatable()) {
                climb(evaluations - tried);
            }
        }
    }

    /** Evaluates secrets spread evenly over the position, and returns how many. */
    private int evaluateSecrets(int most) {
        long[] secrets = position.secrets();
        int count = Math.min(secrets.length, most);
        for (int i = 0; i < count; i++) {
            evaluator.evaluate(secrets[(int) ((long) i * secrets.length / count)]);
        }
        return count;
    }

    /** Before any clue, guesses differ only in how often they repeat their symbols: 0123, 0012, 0011 and so on. */
    private void evaluateOpenings(long prefix, int place, int symbol, int longestRun) {
        if (place == rules.places()) {
            evaluator.evaluate(prefix);
        } else if (symbol < rules.symbols()) {
            int longest = rules.guessesMayRepeat() ? Math.min(longestRun, rules.places() - place) : 1;
            long guess = prefix;
            for (int run = 1; run <= longest; run++) {
                guess = rules.withSymbol(guess, place + run - 1, symbol);
                evaluateOpenings(guess, place + run, symbol + 1, run);
            }
        }
    }

    private void climb(int evaluations) {
        CostCache costs = new CostCache();
        long[] secrets = position.secrets();
        for (int left = evaluations; left > 0 && !evaluator.isUnbeatable(); ) {
            left -= climbFrom(secrets[draw(secrets.length)], costs);
        }
    }

    /** Returns the number of guesses evaluated. It also moves to guesses of equal cost, to cross a plateau. */
    private int climbFrom(long start, CostCache costs) {
        long guess = start;
        long cost = costs.get(guess);
        int evaluated = 1;
        for (int idle = 0; idle < PATIENCE_PER_PLACE * rules.places(); idle++, evaluated++) {
            long next = neighbour(guess);
            long nextCost = costs.get(next);
            if (nextCost < cost) {
                idle = 0;
            }
            if (nextCost <= cost) {
                guess = next;
                cost = nextCost;
            }
        }
        return evaluated;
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
        // Multiplying and shifting maps 32 random bits into the range without a division.
        return (int) (((Hashing.mix(draws++) >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }

    /** Climbs come back to the same guesses again and again, so the latest costs are kept. */
    private final class CostCache {
        // Each is stored inverted, so that an empty slot matches no guess.
        private final long[] guesses = new long[CACHE_SIZE];
        private final long[] costs = new long[CACHE_SIZE];

        long get(long guess) {
            int slot = (int) (Hashing.mix(guess) & (CACHE_SIZE - 1));
            if (guesses[slot] != ~guess) {
                guesses[slot] = ~guess;
                costs[slot] = evaluator.evaluate(guess);
            }
            return costs[slot];
        }
    }
}
