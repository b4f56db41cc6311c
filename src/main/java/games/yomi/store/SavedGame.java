package games.yomi.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;

/**
 * Everything needed to replay a game, in the format that docs/saved-games.md describes.
 *
 * @param played when the last action was made
 */
public record SavedGame(String game, Instant played, JsonObject rules, JsonObject setup, List<String> actions) {
    static final int MAX_BYTES = 1_000_000;

    private static final int NEWEST_FORMAT = 2;
    private static final Instant LATEST = Instant.ofEpochMilli(Long.MAX_VALUE);

    private record FileJson(int format, String game, String played, Object rules, Object setup, List<String> actions) {}

    public SavedGame {
        actions = List.copyOf(actions);
    }

    public byte[] encode() {
        FileJson json = new FileJson(format(), game, played.toString(), rules.fields(), setup.fields(), actions);
        return (Json.indented(json) + "\n").getBytes(UTF_8);
    }

    /** The first format that can hold this game. A release that knows only format 1 would misread the rest. */
    private int format() {
        boolean newer = rules.has("alphabet")
                || rules.has("hard")
                || "hard".equals(setup.fields().get("vs"))
                || actions.stream().anyMatch(action -> action.startsWith("note "));
        return newer ? 2 : 1;
    }

    /** The game in a file's bytes, or a refusal that names the file. */
    static SavedGame decode(Path file, byte[] bytes) {
        try {
            JsonObject json = Json.parse(bytes);
            int format = json.integer("format");
            if (format < 1 || format > NEWEST_FORMAT) {
                throw (format > NEWEST_FORMAT ? StoreReason.NEWER_FORMAT : StoreReason.DAMAGED_FILE).refuse(file);
            }
            Instant played = Instant.parse(json.string("played"));
            // Beyond the calendar's range, a listing could not give the day.
            if (played.isBefore(Instant.EPOCH) || played.isAfter(LATEST)) {
                throw StoreReason.DAMAGED_FILE.refuse(file);
            }
            return new SavedGame(
                    json.string("game"), played, json.object("rules"), json.object("setup"), json.strings("actions"));
        } catch (JsonObject.MalformedException | DateTimeException e) {
            throw StoreReason.DAMAGED_FILE.refuse(file);
        }
    }
}
