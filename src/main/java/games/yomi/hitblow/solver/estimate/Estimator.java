package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.ChosenGuess.Proved;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.function.DoubleUnaryOperator;

/** Chooses a guess by looking one move ahead, at the sizes of the parts that it leaves. */
public final class Estimator {
    /** The most secrets that a guess is evaluated on. A larger sample hardly changes the choice. */
    public static final int SAMPLE_LIMIT = 8192;

    public static final int CAREFUL_EVALUATIONS = 10_000;

    private static final int GUESSES_PER_QUICK_EVALUATION = 32;
    private static final int FEWEST_QUICK_EVALUATIONS = 1000;
    private static final int MOST_QUICK_EVALUATIONS = 4000;
    private static final int LARGE_POSITION = 300;
    private static final int LARGE_POSITION_DIVISOR = 3;
    private static final int TABULATED_SIZES = 512;
    /** A missed secret counts as this many guesses, so that totals do little more than break ties. */
    private static final int GUESSES_PER_MISS = 100;

    private final CostModel model;
    private final long[] smallPartCosts;

    public Estimator(PackedRules rules) {
        model = new CostModel(rules);
        smallPartCosts = GuessEvaluator.partCosts(model::total, TABULATED_SIZES, 1);
    }

    public CostModel model() {
        return model;
    }

    /** Evaluates fewer guesses in a large position, where each costs more and many guesses are good. */
    public ChosenGuess quick(Position position) {
        long share = position.rules().guessCount() / GUESSES_PER_QUICK_EVALUATION;
        int evaluations = (int) Math.max(FEWEST_QUICK_EVALUATIONS, Math.min(MOST_QUICK_EVALUATIONS, share));
        return choose(position, position.size() > LARGE_POSITION ? evaluations / LARGE_POSITION_DIVISOR : evaluations);
    }

    /** Evaluates as many guesses as a fraction of a second allows. */
    public ChosenGuess careful(Position position) {
        return choose(position, CAREFUL_EVALUATIONS);
    }

    /** A {@link Shortlist} of guesses with low totals, the best first. The position must have all its secrets. */
    public long[] shortlist(Position position, int length, int evaluations) {
        GuessEvaluator evaluator = totalEvaluator(position, length);
        new HillClimber(position, evaluator).search(evaluations);
        return evaluator.bestGuesses();
    }

    private ChosenGuess choose(Position position, int evaluations) {
        Position sample = position.limitedTo(SAMPLE_LIMIT);
        GuessEvaluator byTotal = totalEvaluator(sample, 1);
        // On the last try all secrets are equally likely to win, and their totals decide.
        GuessEvaluator evaluator =
                model.isShortOfTries(sample) && !sample.isLastTry() ? missEvaluator(sample) : byTotal;
        new HillClimber(sample, evaluator).search(evaluations);
        long guess = evaluator.bestGuesses()[0];
        if (sample.isLastTry()) {
            return new ChosenGuess(guess, 2L * sample.size() - 1, sample.size() - 1, Proved.MISSES_AND_TOTAL);
        }
        // partSizes also evaluates the guess, so byTotal knows its total even if the search was by misses.
        int missed = sample.hasDeadline() ? model.missesOfSplit(byTotal.partSizes(guess), sample) : 0;
        return new ChosenGuess(
                guess,
                byTotal.bestTotal(),
                missed,
                evaluator.isUnbeatable() ? Proved.MISSES_AND_TOTAL : Proved.NOTHING);
    }

    private GuessEvaluator totalEvaluator(Position sample, int shortlistLength) {
        return sample.size() <= TABULATED_SIZES && sample.isComplete()
                ? new GuessEvaluator(sample, smallPartCosts, shortlistLength)
                : evaluator(sample, model::total, shortlistLength);
    }

    private GuessEvaluator missEvaluator(Position sample) {
        return evaluator(
                sample, size -> model.total(size) + GUESSES_PER_MISS * model.misses(size, sample.triesLeft() - 1), 1);
    }

    private static GuessEvaluator evaluator(Position sample, DoubleUnaryOperator costOfSize, int shortlistLength) {
        int kept = sample.secrets().length;
        return new GuessEvaluator(
                sample, GuessEvaluator.partCosts(costOfSize, kept, (double) sample.size() / kept), shortlistLength);
    }
}
