package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Evaluates guesses in one position by the cost of the parts that they leave, and remembers the cheapest. */
final class GuessEvaluator {
    /** Costs are whole numbers of this fraction of a guess, so that their sum does not depend on its order. */
    private static final long ONE_GUESS = 1 << 16;

    private final PackedRules rules;
    private final Position position;
    private final long[] secrets;
    private final long[] bags;
    private final long[] partCosts;
    private final int[] sizes;
    private final Shortlist cheapest;

    GuessEvaluator(Position position, long[] partCosts, int shortlistLength) {
        this.cheapest = new Shortlist(shortlistLength);
        this.rules = position.rules();
        this.position = position;
        this.secrets = position.secrets();
        this.bags = rules.bags(secrets);
        this.partCosts = partCosts;
        this.sizes = new int[rules.outcomes()];
    }

    /** The cost of a part of each size up to a limit, when each of its secrets stands for {@code weight} secrets. */
    static long[] partCosts(DoubleUnaryOperator costOfSize, int largest, double weight) {
        long[] costs = new long[largest + 1];
        for (int size = 1; size <= largest; size++) {
            costs[size] = Math.round(ONE_GUESS * costOfSize.applyAsDouble(size * weight));
        }
        return costs;
    }

    /** The estimated cost of everything after this guess; lower is better. */
    long evaluate(long guess) {
        long guessBag = rules.bag(guess);
        Arrays.fill(sizes, 0);
        for (int i = 0; i < secrets.length; i++) {
            sizes[rules.outcome(secrets[i], bags[i], guess, guessBag)]++;
        }
        long cost = -sizes[PackedRules.WIN] * ONE_GUESS;
        for (int size : sizes) {
            cost += partCosts[size];
        }
        cheapest.offer(guess, rules.shareable(guessBag), cost);
        return cost;
    }

    /**
     * Whether the best guess is proved best, given that all the secrets have been evaluated as guesses. Any other guess
     * cannot win, so it leaves at least one more guess for each secret.
     */
    boolean isUnbeatable() {
        return cheapest.bestCost() <= position.size() * ONE_GUESS;
    }

    /** The best guess first. */
    long[] bestGuesses() {
        return cheapest.guesses();
    }

    /** The cost of the best guess in whole guesses, itself included. */
    long bestTotal() {
        return position.size() + (cheapest.bestCost() + ONE_GUESS / 2) / ONE_GUESS;
    }

    /** How many of the secrets at hand give a guess each outcome. */
    int[] partSizes(long guess) {
        evaluate(guess);
        return sizes.clone();
    }
}
