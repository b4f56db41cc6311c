package games.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import java.util.List;

/** What one run of the program gave. */
record Run(int status, String out, String err) {
    List<JsonObject> objects() {
        return out.lines().map(line -> Json.parse(line.getBytes(UTF_8))).toList();
    }

    JsonObject only() {
        assertThat(objects()).as(err).hasSize(1);
        return objects().get(0);
    }

    List<JsonObject> events(String name) {
        return objects().stream()
                .filter(event -> event.string("event").equals(name))
                .toList();
    }

    /** One field of each event of a kind, as text. */
    List<String> each(String event, String field) {
        return events(event).stream()
                .map(object -> String.valueOf(object.fields().get(field)))
                .toList();
    }

    /** One field of each object, as text. */
    List<String> each(String field) {
        return objects().stream()
                .map(object -> String.valueOf(object.fields().get(field)))
                .toList();
    }
}
