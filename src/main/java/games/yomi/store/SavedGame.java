package games.yomi.store;

import games.yomi.game.Action;
import games.yomi.json.JsonObject;
import java.time.Instant;
import java.util.List;

/**
 * Everything needed to replay a game.
 *
 * @param played when the last action was made
 */
public record SavedGame(String game, Instant played, JsonObject rules, JsonObject setup, List<Action> actions) {
    public SavedGame {
        actions = List.copyOf(actions);
    }
}
