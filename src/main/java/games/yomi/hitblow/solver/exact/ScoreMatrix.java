package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Arrays;

/**
 * The outcome of every guess against every secret of one position. The search names both by their index here.
 *
 * <p>A secret's row has one bit for each guess and outcome. Each block of 64 guesses takes one word for each outcome,
 * so that one machine instruction works on 64 guesses or more.
 */
final class ScoreMatrix {
    final PackedRules rules;
    final long[] secrets;
    final long[] secretBags;
    final long[] guesses;
    final long[] guessBags;
    final int blocks;
    final long[][] rows;
    /** The estimated total of a set of each size, which orders guesses and proves nothing. */
    final float[] estimates;

    ScoreMatrix(Position start, CostModel model) {
        rules = start.rules();
        secrets = start.secrets();
        secretBags = rules.bags(secrets);
        guesses = new GuessList(start).toArray();
        guessBags = rules.bags(guesses);
        blocks = (int) blocks(guesses.length);
        rows = new long[secrets.length][];
        estimates = new float[secrets.length + 1];
        for (int secret = 0; secret < secrets.length; secret++) {
            rows[secret] = row(secrets[secret], secretBags[secret]);
            estimates[secret + 1] = (float) model.total(secret + 1);
        }
    }

    static long blocks(long guesses) {
        return (guesses + Long.SIZE - 1) / Long.SIZE;
    }

    /** A new set of the position's secrets, which must all be in this matrix. */
    SecretSet setOf(Position position) {
        long[] allowed = rules.isHard() ? new GuessList(position).toArray() : new long[0];
        SecretSet set = new SecretSet(indexes(position.secrets(), secrets), indexes(allowed, guesses));
        set.size = set.members.length;
        set.allowedCount = allowed.length;
        set.unguessed = position.unguessed();
        set.triesLeft = position.hasDeadline() ? position.triesLeft() : SecretSet.NO_DEADLINE;
        return set;
    }

    /** An empty set with room for any part of this matrix. */
    SecretSet emptySet() {
        return new SecretSet(new int[secrets.length], new int[rules.isHard() ? guesses.length : 0]);
    }

    int rowLength() {
        return blocks * rules.outcomes();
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

    private long[] row(long secret, long bag) {
        long[] row = new long[rowLength()];
        int outcomes = rules.outcomes();
        for (int guess = 0; guess < guesses.length; guess++) {
            int outcome = rules.outcome(secret, bag, guesses[guess], guessBags[guess]);
            // A shift counts modulo 64, so this is the guess's bit within its word.
            row[(guess >>> 6) * outcomes + outcome] |= 1L << guess;
        }
        return row;
    }
}
