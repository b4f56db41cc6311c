package games.yomi.repl;

import games.yomi.command.Context;
import games.yomi.game.RefusedException;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.store.GameLock;
import games.yomi.store.GameStore;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one game on disk as it is played. A failure is reported once and never stops play. */
final class Autosave {
    private final Context context;
    private final boolean on;
    private final Consumer<String> warning;
    private @Nullable GameLock lock;
    private boolean onDisk;
    private boolean lockFailed;
    private boolean warned;

    Autosave(Context context, boolean on, Consumer<String> warning) {
        this.context = context;
        this.on = on;
        this.warning = warning;
    }

    boolean isOn() {
        return on;
    }

    /** Saves under this ID from now on, or refuses if another program is playing that game. */
    void lock(String id) {
        store().ifPresent(store -> {
            try {
                lock = store.lock(id);
                onDisk = store.find(id).isPresent();
            } catch (IOException e) {
                // Saving it under another ID would make one game count twice.
                lockFailed = true;
                warnOnce(store, e);
            }
        });
    }

    void save(GameRecord<?, ?> game) {
        Optional<GameStore> store = store();
        if (store.isEmpty() || lockFailed || !game.scorecard().isSaved()) {
            return;
        }
        try {
            if (lock == null) {
                lock = store.get().lockNew();
            }
            lock.write(
                    game.toSaved(context.environment().clock().instant()),
                    game.result().isPresent());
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

    private Optional<GameStore> store() {
        try {
            return on ? Optional.of(context.store()) : Optional.empty();
        } catch (RefusedException badFolder) {
            warnOnce(context.messages().text("save.off", context.messages().explain(badFolder)));
            return Optional.empty();
        }
    }

    private void warnOnce(GameStore store, IOException failure) {
        Messages messages = context.messages();
        warnOnce(messages.text("save.failed", Escaper.visible(store.folder().toString()), messages.cause(failure)));
    }

    private void warnOnce(String message) {
        if (!warned) {
            warning.accept(message);
        }
        warned = true;
    }
}
