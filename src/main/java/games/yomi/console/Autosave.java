package games.yomi.console;

import games.yomi.console.screen.Screen;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.store.Claim;
import games.yomi.store.GameStore;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps one game on disk as it is played. A failure is reported once and never stops play. */
public final class Autosave {
    private final Screen screen;
    private final Messages messages;
    private final Optional<GameStore> store;
    private @Nullable Claim claim;
    private boolean kept;
    private boolean claimFailed;
    private boolean warned;

    Autosave(Screen screen, Messages messages, Optional<GameStore> store) {
        this.screen = screen;
        this.messages = messages;
        this.store = store;
    }

    public boolean isOn() {
        return store.isPresent();
    }

    /** Saves under this ID from now on, or refuses if another program is playing that game. */
    public void claim(String id) {
        if (store.isPresent()) {
            try {
                claim = store.get().claim(id);
                kept = store.get().find(id).isPresent();
            } catch (IOException e) {
                // Saving it under another ID would make one game count twice.
                claimFailed = true;
                warnOnce(store.get(), e);
            }
        }
    }

    void save(Playthrough<?> game, Instant now) {
        if (store.isEmpty() || claimFailed) {
            return;
        }
        try {
            if (claim == null) {
                claim = store.get().claimNew();
            }
            claim.write(game.toSaved(now), game.result().isPresent());
            kept = true;
        } catch (IOException e) {
            kept = false;
            warnOnce(store.get(), e);
        }
    }

    /** The game's ID, if it is on disk as it stands. */
    Optional<String> id() {
        return kept && claim != null ? Optional.of(claim.id()) : Optional.empty();
    }

    /** Lets go of the game. The next save starts a new file. */
    public void release() {
        if (claim != null) {
            claim.close();
        }
        claim = null;
        claimFailed = false;
        kept = false;
    }

    private void warnOnce(GameStore failed, IOException failure) {
        if (!warned) {
            screen.warn(
                    messages.text("save.failed", Typed.visible(failed.folder().toString()), messages.cause(failure)));
        }
        warned = true;
    }
}
