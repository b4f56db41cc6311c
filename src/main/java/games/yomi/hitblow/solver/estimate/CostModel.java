package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Arrays;
import java.util.Random;

/** Estimates from its size alone how many guesses a set of secrets needs, and how many of them a deadline misses. */
public final class CostModel {
    private static final int SAMPLE = 1000;
    /**
     * The knee, where one guess stops telling a set apart, is at the branching factor to this power. Fitted to proofs.
     */
    private static final double KNEE_POWER = 1.1;

    /** A deadline is ignored where the tries left can find this many times the secrets that there are. */
    private static final int SAFETY_FACTOR = 20;

    private final int outcomes;
    private final double entropyPerGuess;
    private final double knee;

    public CostModel(PackedRules rules) {
        outcomes = rules.outcomes();
        entropyPerGuess = openingEntropy(rules);
        knee = StrictMath.exp(KNEE_POWER * entropyPerGuess);
    }

    /** The guesses summed over a set of size n: the least possible, 2n - 1, up to the knee, then growing as n log n. */
    public double total(double size) {
        if (size <= 2) {
            return Math.max(0, 2 * size - 1);
        }
        double crowding = (size - 2) / knee;
        // StrictMath gives the same bits, and so the same guesses, on every machine.
        return 2 * size - 1 + size * StrictMath.log(1 + crowding * crowding) / (2 * entropyPerGuess);
    }

    /** The total of a guess that splits a set into parts of these sizes, indexed by outcome. */
    public double totalOfSplit(int[] sizes) {
        double total = sizes[PackedRules.WIN];
        for (int outcome = PackedRules.WIN + 1; outcome < sizes.length; outcome++) {
            total += sizes[outcome] + total(sizes[outcome]);
        }
        return total;
    }

    /** Whether a deadline is near enough that estimates must count misses. */
    public boolean isShortOfTries(Position position) {
        return position.hasDeadline()
                && position.triesLeft() < position.size()
                && (position.triesLeft() <= 2
                        || capacity(position.triesLeft()) < (double) SAFETY_FACTOR * position.size());
    }

    /** How many secrets of a set are not found in some tries. Exact for one try or none. */
    double misses(double size, int tries) {
        if (tries <= 1 || size <= tries) {
            return Math.max(0, size - tries);
        }
        // The number found follows the size at first, and then levels off at the capacity.
        double load = size / capacity(tries);
        return size - size / StrictMath.sqrt(1 + load * load);
    }

    /** The misses of a guess that splits a position, or its sample, into parts of these sizes, indexed by outcome. */
    public int missesOfSplit(int[] sizes, Position position) {
        if (!isShortOfTries(position)) {
            return 0;
        }
        double scale = (double) position.size() / Arrays.stream(sizes).sum();
        double found = sizes[PackedRules.WIN];
        for (int outcome = PackedRules.WIN + 1; outcome < sizes.length; outcome++) {
            double size = scale * sizes[outcome];
            found += size - misses(size, position.triesLeft() - 1);
        }
        return position.size() - (int) Math.round(found);
    }

    /** About the most secrets that two tries or more can find, in a set of any size. */
    private double capacity(int tries) {
        return outcomes * StrictMath.exp(entropyPerGuess * (tries - 2));
    }

    /** A whole position's total: its sample's, scaled up, plus the guesses that shrink it to the sample's size. */
    public static long scaleUp(long sampleTotal, Position position, long guess) {
        if (position.isComplete()) {
            return sampleTotal;
        }
        double scale = (double) position.size() / position.secrets().length;
        double moreGuesses = StrictMath.log(scale) / entropy(position.rules(), position.secrets(), guess);
        return Math.round(sampleTotal * scale + position.size() * moreGuesses);
    }

    /** The entropy, in nats, of the score that a guess with as many symbols as possible gets from a random secret. */
    private static double openingEntropy(PackedRules rules) {
        long guess = 0;
        for (int place = 0; place < rules.places(); place++) {
            guess = rules.withSymbol(guess, place, place % rules.symbols());
        }
        Random random = new Random(0);
        long[] secrets = new long[SAMPLE];
        for (int i = 0; i < SAMPLE; i++) {
            secrets[i] = rules.pack(rules.unpacked().randomSecret(random));
        }
        return entropy(rules, secrets, guess);
    }

    private static double entropy(PackedRules rules, long[] secrets, long guess) {
        double entropy = 0;
        for (long[] part : rules.split(secrets, guess)) {
            double share = (double) part.length / secrets.length;
            entropy -= part.length == 0 ? 0 : share * StrictMath.log(share);
        }
        return entropy;
    }
}
