package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.Choice.Proved;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.function.DoubleUnaryOperator;

/** Chooses a guess by looking one move ahead, at the sizes of the parts that it leaves. */
public final class Estimator {
    /** A larger sample hardly changes the choice. */
    public static final int SAMPLE_LIMIT = 8192;

    public static final int CAREFUL_RATINGS = 10_000;

    private static final int QUICK_SHARE = 32;
    private static final int FEWEST_QUICK_RATINGS = 1000;
    private static final int MOST_QUICK_RATINGS = 4000;
    private static final int LARGE_POSITION = 300;
    private static final int LARGE_POSITION_SAVING = 3;
    private static final int TABULATED_SIZES = 512;
    /** A missed secret is rated as this many guesses, so that totals do little more than break ties. */
    private static final int GUESSES_PER_MISS = 100;

    private final CostModel model;
    private final long[] smallSteps;

    public Estimator(PackedRules rules) {
        model = new CostModel(rules);
        smallSteps = GuessRater.steps(model::total, TABULATED_SIZES, 1);
    }

    public CostModel model() {
        return model;
    }

    /** Rates some of the guesses. Large positions get fewer: a rating costs more there, and many guesses are good. */
    public Choice quick(Position position) {
        long share = position.rules().guessCount() / QUICK_SHARE;
        int ratings = (int) Math.max(FEWEST_QUICK_RATINGS, Math.min(MOST_QUICK_RATINGS, share));
        return choose(position, position.size() > LARGE_POSITION ? ratings / LARGE_POSITION_SAVING : ratings);
    }

    /** Rates as many guesses as a fraction of a second allows. */
    public Choice careful(Position position) {
        return choose(position, CAREFUL_RATINGS);
    }

    /** A few unlike guesses with low totals, the best first. The position must have all its secrets. */
    public long[] shortlist(Position position, int length, int ratings) {
        GuessRater rater = totalRater(position, length);
        new GuessClimber(position, rater).search(ratings);
        return rater.bestGuesses();
    }

    private Choice choose(Position position, int ratings) {
        Position sample = position.limitedTo(SAMPLE_LIMIT);
        GuessRater byTotal = totalRater(sample, 1);
        // On the last try all secrets are equally likely to win, and their totals decide.
        GuessRater rater = model.isShortOfTries(sample) && !sample.isLastTry() ? missRater(sample) : byTotal;
        new GuessClimber(sample, rater).search(ratings);
        long guess = rater.bestGuesses()[0];
        if (sample.isLastTry()) {
            return new Choice(guess, 2L * sample.size() - 1, sample.size() - 1, Proved.MISSES_AND_TOTAL);
        }
        int missed = sample.hasDeadline() ? model.missesOfSplit(byTotal.partSizes(guess), sample) : 0;
        return new Choice(
                guess, byTotal.bestTotal(), missed, rater.isUnbeatable() ? Proved.MISSES_AND_TOTAL : Proved.NOTHING);
    }

    private GuessRater totalRater(Position sample, int toRemember) {
        return sample.size() <= TABULATED_SIZES && sample.isComplete()
                ? new GuessRater(sample, smallSteps, toRemember)
                : rater(sample, model::total, toRemember);
    }

    private GuessRater missRater(Position sample) {
        return rater(
                sample, size -> model.total(size) + GUESSES_PER_MISS * model.misses(size, sample.triesLeft() - 1), 1);
    }

    private static GuessRater rater(Position sample, DoubleUnaryOperator costOfSize, int toRemember) {
        int kept = sample.secrets().length;
        return new GuessRater(sample, GuessRater.steps(costOfSize, kept, (double) sample.size() / kept), toRemember);
    }
}
