package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Arrays;

/** The secrets and guesses of one position, prepared for a search. The search names both by their index here. */
final class SearchSpace {
    final PackedRules rules;
    final long[] secrets;
    final long[] secretBags;
    final long[] guesses;
    final long[] guessBags;
    final GuessGroups groups;
    final HitCounter hits;
    /** The group that each secret is in as a guess. */
    final int[] groupOfSecret;
    /** For each secret and group, one bit for each outcome of the secret's tier, leaving out a win. */
    final long[][] outcomesByGroup;

    final long[] noOutcomes;
    final int[] tierOfOutcome;
    /** The estimated total of a set of each size, which orders guesses and proves nothing. */
    final float[] estimates;

    SearchSpace(Position start, CostModel model) {
        rules = start.rules();
        secrets = start.secrets();
        secretBags = rules.bags(secrets);
        guesses = new GuessList(start).toArray();
        guessBags = rules.bags(guesses);
        groups = new GuessGroups(rules, guessBags);
        hits = new HitCounter(rules, secrets, guesses, groups);
        noOutcomes = new long[groups.count];
        tierOfOutcome = new int[rules.outcomes()];
        long[] outcomesOfTier = new long[rules.places() + 1];
        for (int outcome = PackedRules.WIN + 1; outcome < tierOfOutcome.length; outcome++) {
            tierOfOutcome[outcome] =
                    rules.score(outcome).hits() + rules.score(outcome).blows();
            outcomesOfTier[tierOfOutcome[outcome]] |= 1L << (outcome - 1);
        }
        groupOfSecret = new int[secrets.length];
        outcomesByGroup = new long[secrets.length][];
        estimates = new float[secrets.length + 1];
        long[][] sharedByOwnGroup = new long[groups.count][];
        for (int secret = 0; secret < secrets.length; secret++) {
            int own = groups.groupOfGuess[Arrays.binarySearch(guesses, secrets[secret])];
            if (sharedByOwnGroup[own] == null) {
                sharedByOwnGroup[own] = outcomesByGroup(secretBags[secret], outcomesOfTier);
            }
            groupOfSecret[secret] = own;
            outcomesByGroup[secret] = sharedByOwnGroup[own];
            estimates[secret + 1] = (float) model.total(secret + 1);
        }
    }

    /** A new set of the position's secrets, which must all be in this space. */
    SecretSet setOf(Position position) {
        long[] allowed = rules.isHard() ? new GuessList(position).toArray() : new long[0];
        SecretSet set = new SecretSet(indexes(position.secrets(), secrets), indexes(allowed, guesses));
        set.size = set.members.length;
        set.allowedCount = allowed.length;
        set.unguessed = position.unguessed();
        set.triesLeft = position.hasDeadline() ? position.triesLeft() : SecretSet.NO_DEADLINE;
        return set;
    }

    /** An empty set with room for any part of this space. */
    SecretSet emptySet() {
        return new SecretSet(new int[secrets.length], new int[rules.isHard() ? guesses.length : 0]);
    }

    int outcome(int secret, long guess, long guessBag) {
        return rules.outcome(secrets[secret], secretBags[secret], guess, guessBag);
    }

    private static int[] indexes(long[] codes, long[] among) {
        int[] indexes = new int[codes.length];
        for (int i = 0; i < codes.length; i++) {
            indexes[i] = Arrays.binarySearch(among, codes[i]);
        }
        return indexes;
    }

    private long[] outcomesByGroup(long secretBag, long[] outcomesOfTier) {
        long[] outcomes = new long[groups.count];
        for (int group = 0; group < groups.count; group++) {
            outcomes[group] = outcomesOfTier[Long.bitCount(secretBag & groups.bags[group])];
        }
        return outcomes;
    }
}
