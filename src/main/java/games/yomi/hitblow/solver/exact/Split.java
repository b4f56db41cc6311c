package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.exact.SecretSet.Objective;
import games.yomi.hitblow.solver.packed.PackedRules;

/** The parts that one guess splits a set into, reused from guess to guess. */
final class Split {
    private final SearchSpace space;
    private final SecretSet[] byOutcome;
    /** The parts that need a search, largest first. */
    final SecretSet[] open;

    int openCount;
    /** The cost of the guess itself, and of the parts that are not open. */
    private int settled;

    Split(SearchSpace space) {
        this.space = space;
        byOutcome = new SecretSet[space.rules.outcomes()];
        for (int outcome = 0; outcome < byOutcome.length; outcome++) {
            byOutcome[outcome] = space.emptySet();
        }
        open = byOutcome.clone();
    }

    /** Splits a set that has two tries left or more, and answers whether the guess tells anything. */
    boolean divide(SecretSet set, int guess, GuessBounds bounds) {
        sortByOutcome(set, guess);
        int unguessed = set.unguessed & space.rules.absentFrom(space.guessBags[guess]);
        settled = set.objective == Objective.TOTAL ? set.size : 0;
        openCount = 0;
        for (int outcome = PackedRules.WIN + 1; outcome < byOutcome.length; outcome++) {
            SecretSet part = byOutcome[outcome];
            if (part.size == set.size) {
                return false;
            }
            if (part.size > 0) {
                part.objective = set.objective;
                part.triesLeft = set.triesLeft - 1;
                part.misses = 0;
                part.unguessed = unguessed;
                part.bound = bounds.ofPart(part, guess, outcome);
                part.stage = SecretSet.BY_SIZE;
                if (needsSearch(part)) {
                    insertBySize(part);
                } else {
                    settled += part.bound;
                }
            }
        }
        return true;
    }

    /** Sets the misses allowed in each part to its cost in the same split, solved for misses. */
    void allowMissesOf(Split solved) {
        for (int outcome = PackedRules.WIN + 1; outcome < byOutcome.length; outcome++) {
            byOutcome[outcome].misses = solved.byOutcome[outcome].bound;
        }
    }

    /** The guess's cost is no lower than this. */
    int bound() {
        int bound = settled;
        for (int i = 0; i < openCount; i++) {
            bound += open[i].bound;
        }
        return bound;
    }

    /** An open part's share of an amount that is divided by size among it and the larger parts not yet exact. */
    int share(int amount, int index) {
        long sizes = open[index].size;
        for (int i = 0; i < index; i++) {
            sizes += open[i].isExact() ? 0 : open[i].size;
        }
        return (int) (((long) amount * open[index].size + sizes / 2) / sizes);
    }

    private void sortByOutcome(SecretSet set, int guess) {
        for (SecretSet part : byOutcome) {
            part.size = 0;
            part.allowedCount = 0;
        }
        long code = space.guesses[guess];
        long bag = space.guessBags[guess];
        for (int i = 0; i < set.size; i++) {
            int secret = set.members[i];
            SecretSet part = byOutcome[space.outcome(secret, code, bag)];
            part.members[part.size++] = secret;
        }
        for (int i = 0; i < set.allowedCount; i++) {
            int later = set.allowed[i];
            SecretSet part = byOutcome[space.rules.outcome(space.guesses[later], space.guessBags[later], code, bag)];
            part.allowed[part.allowedCount++] = later;
        }
    }

    /** For any other part, the bound by size is its cost. */
    private static boolean needsSearch(SecretSet part) {
        return part.triesLeft > 1 && (part.objective == Objective.TOTAL ? part.size > 2 : part.hasDeadline());
    }

    private void insertBySize(SecretSet part) {
        int at = openCount++;
        for (; at > 0 && open[at - 1].size < part.size; at--) {
            open[at] = open[at - 1];
        }
        open[at] = part;
    }
}
