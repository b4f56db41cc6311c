package games.yomi.hitblow.solver.estimate;

import java.util.Arrays;

/**
 * The cheapest few guesses, cheapest first, with no two alike. Guesses that hold the same symbols are alike, because an
 * estimate errs in the same way for all of them. So are guesses of equal cost, which are mostly symmetric.
 */
final class Shortlist {
    private final long[] guesses;
    private final long[] bags;
    private final long[] costs;
    private int count;

    Shortlist(int length) {
        guesses = new long[length];
        bags = new long[length];
        costs = new long[length];
        Arrays.fill(costs, Long.MAX_VALUE);
    }

    void offer(long guess, long bag, long cost) {
        if (cost >= costs[costs.length - 1]) {
            return;
        }
        int at = 0;
        while (at < count && bags[at] != bag && costs[at] != cost) {
            at++;
        }
        if (at == count) {
            count = Math.min(count + 1, costs.length);
            at = count - 1;
        } else if (costs[at] <= cost) {
            return;
        }
        for (; at > 0 && costs[at - 1] > cost; at--) {
            put(at, guesses[at - 1], bags[at - 1], costs[at - 1]);
        }
        put(at, guess, bag, cost);
    }

    long bestCost() {
        return costs[0];
    }

    long[] guesses() {
        return Arrays.copyOf(guesses, count);
    }

    private void put(int at, long guess, long bag, long cost) {
        guesses[at] = guess;
        bags[at] = bag;
        costs[at] = cost;
    }
}
