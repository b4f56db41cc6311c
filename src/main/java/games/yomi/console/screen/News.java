package games.yomi.console.screen;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lines that may become ready while a prompt waits. They are told once, however often it is asked. */
public final class News {
    private final CompletableFuture<List<String>> lines;
    private final AtomicBoolean told = new AtomicBoolean();

    News(CompletableFuture<List<String>> lines) {
        this.lines = lines;
    }

    /** Calls a listener on another thread when the lines are ready. */
    @SuppressWarnings("FutureReturnValueIgnored") // News that fails is simply not told.
    public void whenReady(Runnable listener) {
        lines.thenRunAsync(listener);
    }

    /** The ready lines, unless they have been taken before. */
    public Optional<List<String>> take() {
        return told.getAndSet(true) ? Optional.empty() : Optional.of(lines.join());
    }
}
