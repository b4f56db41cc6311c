package games.yomi.hitblow.solver;

import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Finds the guesses that need the fewest turns on average, for one set of rules.
 *
 * <p>It is cheap to make and safe to share between threads. No answer depends on earlier questions, on the clock or on
 * the number of threads.
 */
public final class HitBlowSolver {
    /** A strategy's tree, and the secrets as they are split on the way down. */
    private static final long STRATEGY_BYTES_PER_SECRET = 80;

    private final PackedRules rules;
    private final Heap heap;
    private final Adviser adviser;

    public HitBlowSolver(HitBlowRules rules) {
        this(rules, Heap.ofThisProcess());
    }

    HitBlowSolver(HitBlowRules rules, Heap heap) {
        this.rules = new PackedRules(rules);
        this.heap = heap;
        this.adviser = new Adviser(this.rules, heap);
    }

    /** The best guess found after clues that fit some secret and hold no win. A proof may be refused for memory. */
    public Advice advise(List<Clue> clues, SearchOptions options) {
        Position position = position(clues);
        Choice choice = switch (options.effort()) {
            case QUICK -> adviser.quick(position);
            case NORMAL -> adviser.playedOut(position, adviser.normal(position));
            case PROVE ->
                adviser.obvious(position)
                        .orElseGet(() -> adviser.prover(position, options).best(position.completed()));
        };
        return new Advice(position.size(), rules.unpack(choice.guess()), choice.exact(), choice.total());
    }

    /** A guess for every position that following the advice can reach. It may be refused for memory. */
    public Strategy strategy(SearchOptions options) {
        heap.requireRoomFor(STRATEGY_BYTES_PER_SECRET * rules.secretCount());
        StrategyBuilder builder = switch (options.effort()) {
            case QUICK -> new StrategyBuilder(adviser::quick, options.threads(), options.progress());
            case NORMAL ->
                new StrategyBuilder(
                        adviser::normal, heap.jobsAtOnce(options.threads(), Adviser.NORMAL_BYTES), options.progress());
            // The proof is nearly all the work, and reports its own progress.
            case PROVE -> new StrategyBuilder(adviser.prover(position(List.of()), options)::best, 1, Progress.NONE);
        };
        return builder.build(Position.complete(rules, List.of()));
    }

    /** Grades a guess made after the earlier clues. Some secret must fit them all. */
    public GuessReview review(List<Clue> earlier, Clue played) {
        return new Reviewer(adviser, position(earlier), played).review();
    }

    /** The guesses that best play needs on average, where a book holds the proved figure. */
    public OptionalDouble optimalAverage() {
        Optional<Choice> opening = adviser.book().lookUp(List.of());
        return opening.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) opening.get().total() / rules.secretCount());
    }

    PackedRules packedRules() {
        return rules;
    }

    /** The position with as many of its secrets as anything but a proof looks at. */
    private Position position(List<Clue> clues) {
        Position position = Position.sampled(rules, clues, Estimator.SAMPLE_LIMIT);
        if (position.size() == 0) {
            throw new IllegalArgumentException("No secret fits " + clues);
        }
        return position;
    }
}
