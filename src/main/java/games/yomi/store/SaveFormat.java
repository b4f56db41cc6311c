package games.yomi.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.game.Action;
import games.yomi.game.Names;
import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import games.yomi.json.MalformedJsonException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The file format of a saved game, which docs/saved-games.md describes. */
final class SaveFormat {
    static final int VERSION = 1;
    static final int MAX_BYTES = 1_000_000;

    private static final String MOVE = "move ";
    private static final Instant LATEST = Instant.ofEpochMilli(Long.MAX_VALUE);

    private SaveFormat() {}

    static byte[] encode(SavedGame game) {
        List<String> actions = new ArrayList<>();
        for (Action action : game.actions()) {
            actions.add(action.kind() == Action.Kind.MOVE ? MOVE + action.move() : Names.of(action.kind()));
        }
        JsonObject json = JsonObject.of("format", VERSION)
                .with("game", game.game())
                .with("played", game.played())
                .with("rules", game.rules())
                .with("setup", game.setup())
                .with("actions", actions);
        return (Json.indented(json) + "\n").getBytes(UTF_8);
    }

    /** The game in a file's bytes, or a refusal that names the file. */
    static SavedGame decode(Path file, byte[] bytes) {
        try {
            JsonObject json = Json.parse(bytes);
            int version = json.integer("format");
            if (version != VERSION) {
                throw (version > VERSION ? StoreReason.NEWER_FORMAT : StoreReason.DAMAGED_FILE).refuse(file);
            }
            List<Action> actions = new ArrayList<>();
            for (String action : json.strings("actions")) {
                actions.add(action(file, action));
            }
            Instant played = Instant.parse(json.string("played"));
            // Beyond the calendar's range, a listing could not give the day.
            if (played.isBefore(Instant.EPOCH) || played.isAfter(LATEST)) {
                throw StoreReason.DAMAGED_FILE.refuse(file);
            }
            return new SavedGame(json.string("game"), played, json.object("rules"), json.object("setup"), actions);
        } catch (MalformedJsonException | DateTimeException e) {
            throw StoreReason.DAMAGED_FILE.refuse(file);
        }
    }

    private static Action action(Path file, String text) {
        if (text.startsWith(MOVE)) {
            return Action.move(text.substring(MOVE.length()));
        }
        Action.Kind kind = Names.find(Action.Kind.class, text).orElseThrow(() -> StoreReason.DAMAGED_FILE.refuse(file));
        return new Action(kind, "");
    }
}
