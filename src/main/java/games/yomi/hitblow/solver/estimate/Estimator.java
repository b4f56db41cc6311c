package games.yomi.hitblow.solver.estimate;

import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;

/** Chooses a guess by looking one move ahead, at the sizes of the parts that it leaves. */
public final class Estimator {
    /** A larger sample hardly changes the choice. */
    public static final int SAMPLE_LIMIT = 8192;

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

    /** The best guess found by rating about this many. */
    public Choice choose(Position position, int ratings) {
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
