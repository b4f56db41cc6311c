package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;

/** Chooses a guess by looking one move ahead, at the sizes of the parts that it leaves. */
public final class Estimator {
    /** A larger sample hardly changes the choice. */
    public static final int SAMPLE_LIMIT = 8192;

    private static final int QUICK_SHARE = 32;
    private static final int FEWEST_QUICK_RATINGS = 1000;
    private static final int MOST_QUICK_RATINGS = 4000;
    private static final int LARGE_POSITION = 300;
    private static final int LARGE_POSITION_SAVING = 3;
    private static final int CAREFUL_RATINGS = 10_000;
    private static final int TABULATED_SIZES = 512;

    private final CostModel model;
    private final long[] smallSteps;

    public Estimator(PackedRules rules) {
        model = new CostModel(rules);
        smallSteps = GuessRater.steps(model, TABULATED_SIZES, 1);
    }

    public CostModel model() {
        return model;
    }

    /** Rates a share of the guesses, fewer where each rating is dear and good guesses are many. */
    public Choice quick(Position position) {
        long share = position.rules().guessCount() / QUICK_SHARE;
        int ratings = (int) Math.max(FEWEST_QUICK_RATINGS, Math.min(MOST_QUICK_RATINGS, share));
        return choose(position, position.size() > LARGE_POSITION ? ratings / LARGE_POSITION_SAVING : ratings);
    }

    /** Rates as many guesses as a fraction of a second allows. */
    public Choice careful(Position position) {
        return choose(position, CAREFUL_RATINGS);
    }

    private Choice choose(Position position, int ratings) {
        Position sample = position.limitedTo(SAMPLE_LIMIT);
        int kept = sample.secrets().length;
        long[] steps = kept <= TABULATED_SIZES && sample.isComplete()
                ? smallSteps
                : GuessRater.steps(model, kept, (double) sample.size() / kept);
        GuessRater rater = new GuessRater(sample, steps);
        new GuessClimber(sample, rater).search(ratings);
        return rater.best();
    }
}
