package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.packed.PackedRules;

/** The parts that one guess splits a set into, reused from guess to guess. */
final class Split {
    private final ScoreMatrix matrix;
    private final SecretSet[] byOutcome;
    /** The parts of three secrets or more, largest first. Smaller ones need no search. */
    final SecretSet[] open;

    int openCount;
    /** The guess itself for every secret, and the totals of the parts that are not open. */
    private int settled;

    Split(ScoreMatrix matrix) {
        this.matrix = matrix;
        byOutcome = new SecretSet[matrix.rules.outcomes()];
        for (int outcome = 0; outcome < byOutcome.length; outcome++) {
            byOutcome[outcome] = new SecretSet(matrix.secrets.length);
        }
        open = byOutcome.clone();
    }

    /** Splits a set, and answers whether the guess tells anything. */
    boolean divide(SecretSet set, int guess, GuessBounds bounds) {
        for (SecretSet part : byOutcome) {
            part.size = 0;
        }
        long code = matrix.guesses[guess];
        long bag = matrix.guessBags[guess];
        for (int i = 0; i < set.size; i++) {
            int secret = set.members[i];
            SecretSet part = byOutcome[matrix.outcome(secret, code, bag)];
            part.members[part.size++] = secret;
        }
        int unguessed = set.unguessed & matrix.rules.absentFrom(bag);
        settled = set.size;
        openCount = 0;
        for (int outcome = PackedRules.WIN + 1; outcome < byOutcome.length; outcome++) {
            SecretSet part = byOutcome[outcome];
            if (part.size > 2) {
                part.unguessed = unguessed;
                part.bound = bounds.ofPart(part.size);
                part.stage = SecretSet.BY_SIZE;
                insertBySize(part);
            } else if (part.size > 0) {
                settled += bounds.ofPart(part.size);
            }
        }
        return openCount == 0 || open[0].size < set.size;
    }

    /** The guess's total is no lower than this. */
    int bound() {
        int bound = settled;
        for (int i = 0; i < openCount; i++) {
            bound += open[i].bound;
        }
        return bound;
    }

    /** One open part's share of an amount that it divides, by size, with the larger parts that are not yet exact. */
    int share(int amount, int index) {
        long sizes = open[index].size;
        for (int i = 0; i < index; i++) {
            sizes += open[i].isExact() ? 0 : open[i].size;
        }
        return (int) (((long) amount * open[index].size + sizes / 2) / sizes);
    }

    private void insertBySize(SecretSet part) {
        int at = openCount++;
        for (; at > 0 && open[at - 1].size < part.size; at--) {
            open[at] = open[at - 1];
        }
        open[at] = part;
    }
}
