package games.yomi.console.archive;

import games.yomi.console.Playthrough;
import java.time.Instant;

/** A saved game, replayed. */
public record KeptGame(String id, Instant played, Playthrough<?> game) {
    public boolean isFinished() {
        return game.result().isPresent();
    }
}
