package games.yomi.hitblow.solver.exact;

import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Proves the best guess in one position and in any that follows from it. It serves one caller at a time. */
public final class Prover {
    /** Smaller positions are proved before a thread has started. */
    private static final int HELP_FROM = 300;

    private final ScoreMatrix matrix;
    private final BoundTable table;
    private final Teamwork team;
    private final Search search;
    private final int threads;

    /** A prover that never gives up. Its table may take up to {@code spareBytes} beyond the {@link Footprint}. */
    public Prover(Position start, CostModel model, SearchOptions options, long spareBytes) {
        this(start, model, options.threads(), options.progress(), spareBytes, Long.MAX_VALUE);
    }

    private Prover(Position start, CostModel model, int threads, Progress progress, long spareBytes, long budget) {
        this.matrix = new ScoreMatrix(start.rules(), start.secrets(), model);
        this.table = new BoundTable(new Footprint(start).tableEntries(spareBytes));
        this.team = new Teamwork(progress);
        this.search = new Search(matrix, table, team, budget);
        this.threads = threads;
    }

    /** The best guess, if it can be proved within a budget. One thread and a new table make the answer repeatable. */
    public static Optional<Choice> attempt(Position position, CostModel model, long budget) {
        try {
            return Optional.of(new Prover(position, model, 1, Progress.NONE, 0, budget).best(position));
        } catch (Teamwork.Stopped outOfWork) {
            return Optional.empty();
        }
    }

    public Choice best(Position position) {
        SecretSet set = matrix.setOf(position);
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < threads && set.size >= HELP_FROM; i++) {
            helpers.add(CompletableFuture.runAsync(() -> help(position), Prover::startDaemon));
        }
        int total;
        try {
            total = search.total(set);
        } finally {
            team.setFinished(true);
            for (CompletableFuture<Void> helper : helpers) {
                helper.join();
            }
            team.setFinished(false);
        }
        return new Choice(matrix.guesses[search.bestGuess(set, total)], total, true);
    }

    private void help(Position position) {
        try {
            new Search(matrix, table, team, Long.MAX_VALUE).total(matrix.setOf(position));
        } catch (Teamwork.Stopped finishedFirst) {
            // The caller's own search has the answer.
        }
    }

    private static void startDaemon(Runnable task) {
        Thread thread = new Thread(task, "hitblow-prover");
        thread.setDaemon(true);
        thread.start();
    }
}
