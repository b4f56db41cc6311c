package games.yomi.repl;

import games.yomi.store.GameLock;
import games.yomi.store.GameStore;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps one game on disk as it is played. A failure is reported once and never stops play. */
final class Autosave {
    private final Optional<GameStore> store;
    private final BiConsumer<GameStore, IOException> warning;
    private @Nullable GameLock lock;
    private boolean onDisk;
    private boolean lockFailed;
    private boolean warned;

    Autosave(Optional<GameStore> store, BiConsumer<GameStore, IOException> warning) {
        this.store = store;
        this.warning = warning;
    }

    boolean isOn() {
        return store.isPresent();
    }

    /** Saves under this ID from now on, or refuses if another program is playing that game. */
    void lock(String id) {
        if (store.isPresent()) {
            try {
                lock = store.get().lock(id);
                onDisk = store.get().find(id).isPresent();
            } catch (IOException e) {
                // Saving it under another ID would make one game count twice.
                lockFailed = true;
                warnOnce(store.get(), e);
            }
        }
    }

    void save(GameRecord<?, ?> game, Instant now) {
        if (store.isEmpty() || lockFailed) {
            return;
        }
        try {
            if (lock == null) {
                lock = store.get().lockNew();
            }
            lock.write(game.toSaved(now), game.result().isPresent());
            onDisk = true;
        } catch (IOException e) {
            onDisk = false;
            warnOnce(store.get(), e);
        }
    }

    /** Lets go of the game, and returns its ID if it is on disk as it stands. The next save starts a new file. */
    Optional<String> release() {
        Optional<String> id = onDisk && lock != null ? Optional.of(lock.id()) : Optional.empty();
        if (lock != null) {
            lock.close();
        }
        lock = null;
        lockFailed = false;
        onDisk = false;
        return id;
    }

    private void warnOnce(GameStore failed, IOException failure) {
        if (!warned) {
            warning.accept(failed, failure);
        }
        warned = true;
    }
}
