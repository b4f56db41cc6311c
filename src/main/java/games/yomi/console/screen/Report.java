package games.yomi.console.screen;

import games.yomi.json.JsonObject;
import java.util.List;

/** One event or answer in both its forms: for a script and for a person. */
public record Report(JsonObject json, List<String> lines) {
    public static Report of(JsonObject json, String... lines) {
        return new Report(json, List.of(lines));
    }

    /** Text that scripts do not see. */
    public static Report text(List<String> lines) {
        return new Report(JsonObject.EMPTY, lines);
    }

    /** This report as a play event of the given name. */
    public Report asEvent(String name) {
        return new Report(JsonObject.of("event", name).with(json), lines);
    }
}
