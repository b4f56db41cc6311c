package games.yomi.hitblow.solver;

import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.solver.book.OpeningBook;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.exact.ProofSize;
import games.yomi.hitblow.solver.exact.Prover;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.ChosenGuess.Proved;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides, for each effort, whether a guess comes from the book, a proof or an estimate. */
final class Adviser {
    /** The budget for a proof: about a quarter of a second in a new JVM, which leaves time for an estimate. */
    private static final long NORMAL_WORK = 450_000_000;
    /** With more pairs of a secret and a guess, the budget is hardly ever enough to prove a total. */
    private static final long MOST_PAIRS = 25_000_000;
    /** The most memory for a proof, chosen so that two at once still fit a heap of 256 MB. */
    static final long NORMAL_BYTES = 64 << 20;

    private final PackedRules rules;
    private final MemoryBudget memory;
    private @Nullable OpeningBook book;
    private @Nullable Estimator estimator;

    Adviser(PackedRules rules, MemoryBudget memory) {
        this.rules = rules;
        this.memory = memory;
    }

    ChosenGuess quick(Position position) {
        return estimator().quick(position);
    }

    ChosenGuess normal(Position position) {
        Optional<ChosenGuess> choice = book().lookUp(position);
        if (choice.isEmpty()) {
            choice = obvious(position);
        }
        return choice.isPresent() ? choice.get() : bySearch(position);
    }

    private ChosenGuess bySearch(Position position) {
        ProofSize proofSize = new ProofSize(position);
        if (!position.isComplete() || proofSize.bytes() > NORMAL_BYTES) {
            return estimator().careful(position);
        }
        boolean isShortOfTries = model().isShortOfTries(position);
        Optional<ChosenGuess> proved = isShortOfTries || proofSize.pairs() <= MOST_PAIRS
                ? Prover.attempt(position, model(), NORMAL_WORK)
                : Optional.empty();
        if (proved.isPresent()) {
            return proved.get();
        }
        return !isShortOfTries && Rollout.suits(position)
                ? new Rollout(position, estimator()).best()
                : estimator().careful(position);
    }

    /** Replaces estimated figures by playing a game for each secret kept, scaled up if they are only a sample. */
    ChosenGuess playedOut(Position position, ChosenGuess choice) {
        if (choice.exact()) {
            return choice;
        }
        StrategyBuilder builder = new StrategyBuilder(this::quick, 1, Progress.NONE);
        long total = position.secrets().length;
        int missed = 0;
        for (Position next : position.after(choice.guess())) {
            Strategy strategy = builder.build(next);
            total += strategy.total();
            missed += strategy.secrets() - strategy.found();
        }
        // A sample needs fewer guesses than the whole position, so its misses would be too low.
        boolean countsMisses = position.isComplete() && choice.proved() == Proved.NOTHING;
        return new ChosenGuess(
                choice.guess(),
                CostModel.scaleUp(total, position, choice.guess()),
                countsMisses ? missed : choice.missed(),
                choice.proved());
    }

    /** A best guess that needs no search: on the last try, or where one guess tells almost all secrets apart. */
    Optional<ChosenGuess> obvious(Position position) {
        if (position.size() > rules.outcomes() && !position.isLastTry()) {
            return Optional.empty();
        }
        ChosenGuess choice = quick(position);
        return choice.exact() ? Optional.of(choice) : Optional.empty();
    }

    /** Proves the best guess for a position and any that follows from it, or refuses if that cannot fit in memory. */
    Function<Position, ChosenGuess> prover(Position start, SearchOptions options) {
        long spareBytes = memory.spareBeside(new ProofSize(start).bytes());
        Prover prover = new Prover(start.completed(), model(), options, spareBytes);
        return position -> position.isLastTry() ? quick(position) : prover.best(position.completed());
    }

    CostModel model() {
        return estimator().model();
    }

    synchronized OpeningBook book() {
        if (book == null) {
            book = new OpeningBook(rules);
        }
        return book;
    }

    private synchronized Estimator estimator() {
        if (estimator == null) {
            estimator = new Estimator(rules);
        }
        return estimator;
    }
}
