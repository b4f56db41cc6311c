package games.yomi.hitblow.solver.exact;

import games.yomi.game.Daemons;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.ChosenGuess.Proved;
import games.yomi.hitblow.solver.packed.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Proves the best guess in one position and in any that follows from it: first the fewest misses, and then the least
 * total that goes with them.
 *
 * <p>Positions must have two tries left or more. An instance is not thread-safe, though it may start threads of its
 * own.
 */
public final class Prover {
    /** The first round runs on one thread. More would slow a short proof, by taking cores from the JIT compiler. */
    private static final long WORK_BEFORE_THREADS = 2_000_000_000L;

    private static final int ROUND_GROWTH = 8;
    private static final int WORK_PER_TABLE_BYTE = 1000;

    private final CostModel model;
    private final SearchSpace space;
    private final BoundTable table;
    private final SharedSearchState shared;
    private final WorkMeter meter;
    private final Search search;
    private final int threads;
    private final int mostEntries;

    /**
     * Besides its {@link ProofSize}, a long proof may use {@code spareBytes} for the table and half as much for
     * threads.
     */
    public Prover(Position start, CostModel model, SearchOptions options, long spareBytes) {
        this(start, model, options.threads(), options.progress(), spareBytes);
    }

    private Prover(Position start, CostModel model, int threads, Progress progress, long spareBytes) {
        ProofSize proofSize = new ProofSize(start);
        this.space = new SearchSpace(start, model);
        this.model = model;
        this.table = new BoundTable(proofSize.initialEntries());
        this.shared = new SharedSearchState(progress);
        this.meter = new WorkMeter();
        this.search = new Search(space, table, shared, meter);
        this.threads = (int) Math.min(threads, 1 + spareBytes / 2 / proofSize.bytesPerThread());
        this.mostEntries = ProofSize.entriesWithin(spareBytes);
    }

    /**
     * The best guess, if it can be proved within a budget. Failing that, one proved only to miss the fewest secrets, or
     * nothing. One thread and a new table make the answer repeatable.
     */
    public static Optional<ChosenGuess> attempt(Position position, CostModel model, long budget) {
        Prover prover = new Prover(position, model, 1, Progress.NONE, 0);
        prover.meter.limitTo(budget);
        Optional<ChosenGuess> best = Optional.empty();
        try {
            if (model.isShortOfTries(position)) {
                best = Optional.of(prover.fewestMisses(position));
            }
            return Optional.of(prover.prove(prover.search, position));
        } catch (SharedSearchState.StoppedException outOfWork) {
            return best;
        }
    }

    /** The best guess, however long it takes. Each round resumes from the table, which grows with the work. */
    public ChosenGuess best(Position position) {
        long budget = WORK_BEFORE_THREADS;
        Optional<ChosenGuess> best = bestWithin(budget, position);
        while (best.isEmpty()) {
            budget *= ROUND_GROWTH;
            table.growTo(Math.min(mostEntries, ProofSize.entriesWithin(budget / WORK_PER_TABLE_BYTE)));
            best = bestInParallel(budget, position);
        }
        return best.get();
    }

    private Optional<ChosenGuess> bestWithin(long budget, Position position) {
        meter.limitTo(budget);
        try {
            return Optional.of(prove(search, position));
        } catch (SharedSearchState.StoppedException outOfWork) {
            return Optional.empty();
        }
    }

    private ChosenGuess fewestMisses(Position position) {
        SecretSet set = space.setOf(position).copyForMisses();
        long guess = search.bestGuess(set);
        return new ChosenGuess(guess, Math.round(model.total(set.size)), set.bound, Proved.MISSES);
    }

    private ChosenGuess prove(Search searcher, Position position) {
        SecretSet set = space.setOf(position);
        set.misses = set.hasDeadline() ? searcher.cost(set.copyForMisses()) : 0;
        long guess = searcher.bestGuess(set);
        return new ChosenGuess(guess, set.bound, set.misses, Proved.MISSES_AND_TOTAL);
    }

    private Optional<ChosenGuess> bestInParallel(long budget, Position position) {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            helpers.add(
                    CompletableFuture.runAsync(() -> help(position), task -> Daemons.start("hitblow-prover", task)));
        }
        try {
            return bestWithin(budget, position);
        } finally {
            shared.setFinished(true);
            helpers.forEach(CompletableFuture::join);
            shared.setFinished(false);
        }
    }

    private void help(Position position) {
        try {
            prove(new Search(space, table, shared, new WorkMeter()), position);
        } catch (SharedSearchState.StoppedException finishedFirst) {
            // The caller's own search has the answer.
        }
    }
}
