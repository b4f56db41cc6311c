package games.yomi.history;

import games.yomi.game.Result;
import java.time.Instant;
import java.util.Optional;

/**
 * What the history and the statistics need of a game. It is small, so that 100,000 fit in memory.
 *
 * @param helped whether the player took a hint or took back a move
 */
public record Summary(
        String id, Instant played, Variant variant, Optional<Result> result, boolean helped, Scorecard card) {
    /** Whether it is finished, and enters the statistics. */
    public boolean isCounted() {
        return result.isPresent() && card.isCounted();
    }

    boolean isUnaidedWin() {
        return card.isRanked() && !helped && result.equals(Optional.of(Result.WON));
    }
}
