package games.yomi.hitblow.solver;

import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.solver.book.OpeningBook;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.exact.Footprint;
import games.yomi.hitblow.solver.exact.Prover;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides, for each effort, whether a guess comes from the book, a proof or an estimate. */
final class Adviser {
    /** About half a second in a JVM that has just started, which leaves time for an estimate. */
    private static final long NORMAL_WORK = 2_000_000_000L;
    /** Two searches at once still fit a heap of 256 MB. */
    static final long NORMAL_BYTES = 64 << 20;

    private final PackedRules rules;
    private final Heap heap;
    private @Nullable OpeningBook book;
    private @Nullable Estimator estimator;

    Adviser(PackedRules rules, Heap heap) {
        this.rules = rules;
        this.heap = heap;
    }

    Choice quick(Position position) {
        return estimator().quick(position);
    }

    Choice normal(Position position) {
        Optional<Choice> choice = book().lookUp(position.clues());
        if (choice.isEmpty()) {
            choice = obvious(position);
        }
        if (choice.isEmpty() && isWorthAttempting(position)) {
            choice = Prover.attempt(position, model(), NORMAL_WORK);
        }
        return choice.isPresent() ? choice.get() : estimator().careful(position);
    }

    /** Replaces an estimate by the total of playing out the secrets at hand, scaled up if they are only a sample. */
    Choice playedOut(Position position, Choice choice) {
        if (choice.exact()) {
            return choice;
        }
        StrategyBuilder builder = new StrategyBuilder(this::quick, 1, Progress.NONE);
        long total = position.secrets().length;
        for (Position next : position.after(choice.guess())) {
            total += builder.build(next).total();
        }
        return new Choice(choice.guess(), CostModel.scaleUp(total, position, choice.guess()), false);
    }

    /** A best guess that needs no search, and so no memory: one that all but tells the secrets apart. */
    Optional<Choice> obvious(Position position) {
        if (position.size() > rules.outcomes()) {
            return Optional.empty();
        }
        Choice choice = quick(position);
        return choice.exact() ? Optional.of(choice) : Optional.empty();
    }

    /** A prover for a position and all that follow from it, or a refusal if it cannot fit in memory. */
    Prover prover(Position position, SearchOptions options) {
        long spareBytes = heap.spareBeside(new Footprint(position).bytes());
        return new Prover(position.completed(), model(), options, spareBytes);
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

    private boolean isWorthAttempting(Position position) {
        return position.isComplete() && new Footprint(position).bytes() <= NORMAL_BYTES;
    }
}
