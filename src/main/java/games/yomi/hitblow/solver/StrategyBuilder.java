package games.yomi.hitblow.solver;

import games.yomi.game.Progress;
import games.yomi.hitblow.solver.Strategy.Node;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Grows a strategy by choosing a guess, splitting the secrets by its score, and doing the same for each part. */
final class StrategyBuilder {
    /** Smaller positions are not worth handing to another thread. */
    private static final int FORK_FROM = 100;

    private static final int REPORTS = 500;

    private final Function<Position, ChosenGuess> chooser;
    private final int threads;
    private final Progress progress;
    private final AtomicLong found = new AtomicLong();

    StrategyBuilder(Function<Position, ChosenGuess> chooser, int threads, Progress progress) {
        this.chooser = chooser;
        this.threads = threads;
        this.progress = progress;
    }

    Strategy build(Position start) {
        if (threads <= 1) {
            return new Strategy(start, grow(start));
        }
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return new Strategy(start, pool.invoke(task(start)));
        } finally {
            pool.shutdownNow();
        }
    }

    private Node grow(Position position) {
        if (position.size() <= 2) {
            return inTurn(position, 0);
        }
        ChosenGuess choice = chooser.apply(position);
        boolean canWin = Arrays.binarySearch(position.secrets(), choice.guess()) >= 0;
        if (canWin) {
            countSecret(position);
        }
        List<Node> next = growAll(position.after(choice.guess()), threads > 1 && position.size() >= FORK_FROM);
        boolean proved = choice.exact();
        for (Node node : next) {
            proved &= node.proved() || position.isLastTry();
        }
        return new Node(choice.guess(), canWin, proved, List.copyOf(next));
    }

    /** Nothing beats guessing one or two secrets in turn. Most positions are so small, and need no search. */
    private Node inTurn(Position position, int index) {
        countSecret(position);
        List<Node> next = index + 1 < position.size() ? List.of(inTurn(position, index + 1)) : List.of();
        return new Node(position.secrets()[index], true, true, next);
    }

    private List<Node> growAll(List<Position> positions, boolean inParallel) {
        List<Node> nodes = new ArrayList<>();
        if (inParallel) {
            for (ForkJoinTask<Node> task :
                    ForkJoinTask.invokeAll(positions.stream().map(this::task).toList())) {
                nodes.add(task.join());
            }
        } else {
            for (Position position : positions) {
                nodes.add(grow(position));
            }
        }
        return nodes;
    }

    private ForkJoinTask<Node> task(Position position) {
        return ForkJoinTask.adapt(() -> grow(position));
    }

    private void countSecret(Position position) {
        int secrets = position.rules().secretCount();
        long done = found.incrementAndGet();
        if (done == secrets || done % (secrets / REPORTS + 1) == 0) {
            progress.report(done, secrets);
        }
    }
}
