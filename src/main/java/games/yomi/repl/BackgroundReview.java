package games.yomi.repl;

import games.yomi.game.Daemons;
import games.yomi.game.Progress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/** Grades earlier moves in the background while the player thinks, so that the review is ready when the game ends. */
final class BackgroundReview {
    private static final Duration PROMPT_TIME = Duration.ofMillis(25);

    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> Daemons.create("review", task));
    private CompletableFuture<List<String>> latest = new CompletableFuture<>();

    /** Leaves the processor to a prompt that is about to be drawn. */
    static void waitForPrompt() {
        LockSupport.parkNanos(PROMPT_TIME.toNanos());
    }

    /** Starts a review in place of the one before it. */
    void start(Function<Progress, List<String>> review) {
        abandon();
        CompletableFuture<List<String>> lines = new CompletableFuture<>();
        Progress unlessAbandoned = (done, total) -> {
            if (lines.isCancelled()) {
                throw new CancellationException();
            }
        };
        latest = lines.completeAsync(() -> review.apply(unlessAbandoned), worker);
    }

    /** Likewise, once the prompt has been drawn. */
    void startAfterPrompt(Function<Progress, List<String>> review) {
        start(progress -> {
            waitForPrompt();
            return review.apply(progress);
        });
    }

    /** Runs a task before the next review. It is never abandoned. */
    void runFirst(Runnable task) {
        worker.execute(() -> {
            try {
                task.run();
            } catch (OutOfMemoryError e) {
                // A command that needs the result will try again, with the heap to itself.
            }
        });
    }

    /** Stops the review at its next move. */
    void abandon() {
        latest.cancel(false);
    }

    /** The review if it is ready in time. One that fails is left for the review command to try again and report. */
    Optional<List<String>> within(Duration wait) {
        try {
            return Optional.of(latest.get(wait.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException | ExecutionException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A review that fails or is abandoned is simply not shown.
    void whenReady(Consumer<List<String>> listener) {
        latest.thenAccept(listener);
    }
}
