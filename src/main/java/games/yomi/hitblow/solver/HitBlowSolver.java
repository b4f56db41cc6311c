package games.yomi.hitblow.solver;

import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Advises on guesses, grades them and builds strategies, for one set of rules. The best guess finds the most secrets in
 * the tries left, and then needs the fewest guesses in total.
 *
 * <p>It is cheap to make and safe to share between threads. No answer depends on earlier questions, on the clock or on
 * the number of threads.
 */
public final class HitBlowSolver {
    /**
     * A scored guess, with skill and luck kept apart.
     *
     * @param left the secrets that fit after it, which is 1 for a win
     * @param luck how many fewer guesses are needed after its score than were expected before
     */
    public record Review(GuessRating rating, int left, double luck) {}

    /** Covers a strategy's tree, and the arrays of secrets that are made while it is built. */
    private static final long STRATEGY_BYTES_PER_SECRET = 80;

    private final PackedRules rules;
    private final MemoryBudget memory;
    private final Adviser adviser;

    public HitBlowSolver(HitBlowRules rules) {
        this(rules, MemoryBudget.ofMaxHeap());
    }

    HitBlowSolver(HitBlowRules rules, MemoryBudget memory) {
        this.rules = new PackedRules(rules);
        this.memory = memory;
        this.adviser = new Adviser(this.rules, memory);
    }

    /** The best guess found within the rules' own limit on tries. */
    public Advice advise(List<Clue> clues, SearchOptions options) {
        return advise(clues, deadlineAfter(clues), options);
    }

    /**
     * The best guess found. The clues must fit some secret and hold no win. A proof is refused if it cannot fit in
     * memory.
     */
    public Advice advise(List<Clue> clues, Deadline deadline, SearchOptions options) {
        Position position = position(clues, deadline);
        ChosenGuess choice = switch (options.effort()) {
            case QUICK -> adviser.quick(position);
            case NORMAL -> adviser.playedOut(position, adviser.normal(position));
            case PROVE ->
                adviser.obvious(position)
                        .orElseGet(() -> adviser.prover(position, options).apply(position));
        };
        int found = position.size() - choice.missed();
        return new Advice(position.size(), rules.unpack(choice.guess()), choice.exact(), choice.total(), found);
    }

    /** A guess for every position that following the advice can reach. Refused if it cannot fit in memory. */
    public Strategy strategy(SearchOptions options) {
        memory.requireRoomFor(STRATEGY_BYTES_PER_SECRET * rules.secretCount());
        Position start = start();
        StrategyBuilder builder = switch (options.effort()) {
            case QUICK -> new StrategyBuilder(adviser::quick, options.threads(), options.progress());
            case NORMAL ->
                new StrategyBuilder(
                        adviser::normal,
                        memory.jobsAtOnce(options.threads(), Adviser.NORMAL_BYTES),
                        options.progress());
            // The proof is nearly all the work, and reports its own progress.
            case PROVE -> new StrategyBuilder(adviser.prover(start, options), 1, Progress.NONE);
        };
        return builder.build(start.completed());
    }

    /** Grades a guess made after the earlier clues. Some secret must fit them all. */
    public Review review(List<Clue> earlier, Clue played, Deadline deadline) {
        return new Reviewer(adviser, position(earlier, deadline), played.guess()).review(played.score());
    }

    /** Grades a guess that has no score yet. */
    public GuessRating rate(List<Clue> earlier, Code guess, Deadline deadline) {
        return new Reviewer(adviser, position(earlier, deadline), guess).rating();
    }

    /** The average guesses of best play. Empty unless an opening book proves it and every secret is found in time. */
    public OptionalDouble optimalAverage() {
        if (Preset.matching(rules.unpacked()).isEmpty()) {
            return OptionalDouble.empty();
        }
        Optional<ChosenGuess> opening = adviser.book().lookUp(start());
        return opening.isEmpty() || opening.get().missed() > 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) opening.get().total() / rules.secretCount());
    }

    PackedRules packedRules() {
        return rules;
    }

    private Deadline deadlineAfter(List<Clue> clues) {
        return Deadline.of(rules.unpacked(), clues);
    }

    private Position start() {
        return position(List.of(), deadlineAfter(List.of()));
    }

    /** The position with a sample of its secrets. Only a proof needs them all. */
    private Position position(List<Clue> clues, Deadline deadline) {
        Position position = Position.sampled(rules, clues, Estimator.SAMPLE_LIMIT);
        if (position.size() == 0) {
            throw new IllegalArgumentException("No secret fits " + clues);
        }
        return position.withTriesLeft(deadline.triesLeft());
    }
}
