package games.yomi.console;

import games.yomi.game.Daemons;
import games.yomi.game.Progress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Reviews a game in the background while the player thinks, so that the review is ready when the game ends. */
final class Coach {

    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> Daemons.create("coach", task));
    // Starting at once would take the processor from the prompt that is about to be drawn.
    private final Executor afterThePrompt = CompletableFuture.delayedExecutor(25, TimeUnit.MILLISECONDS, worker);
    private CompletableFuture<List<String>> latest = new CompletableFuture<>();

    /** Starts a review, and abandons the one before it at its next move. */
    CompletableFuture<List<String>> review(Function<Progress, List<String>> review) {
        latest.cancel(false);
        CompletableFuture<List<String>> lines = new CompletableFuture<>();
        Progress unlessAbandoned = (done, total) -> {
            if (lines.isCancelled()) {
                throw new CancellationException();
            }
        };
        latest = lines.completeAsync(() -> review.apply(unlessAbandoned), afterThePrompt);
        return latest;
    }

    /** The review if it is ready in time. One that ran out of memory is left for the review command to try alone. */
    static Optional<List<String>> within(Duration wait, CompletableFuture<List<String>> review) {
        try {
            return Optional.of(review.get(wait.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                return Optional.empty();
            }
            throw new IllegalStateException(e.getCause());
        }
    }
}
