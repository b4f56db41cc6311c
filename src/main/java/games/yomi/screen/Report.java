package games.yomi.screen;

import games.yomi.game.Lists;
import java.util.List;

/**
 * One event or answer in both its forms: for a script and for a person.
 *
 * @param json records whose fields together make one JSON object; none if scripts do not see this
 * @param drawn whether a full terminal shows the same in its picture, and so does without the lines
 */
public record Report(List<Object> json, List<String> lines, boolean drawn) {
    private record Event(String event) {}

    public Report(List<Object> json, List<String> lines) {
        this(json, lines, false);
    }

    public static Report of(Object json, String... lines) {
        return of(json, List.of(lines));
    }

    public static Report of(Object json, List<String> lines) {
        return new Report(List.of(json), lines);
    }

    public static Report text(String... lines) {
        return text(List.of(lines));
    }

    public static Report text(List<String> lines) {
        return new Report(List.of(), lines);
    }

    /** This report with the fields of another record after its own. */
    public Report with(Object fields) {
        return new Report(Lists.append(json, fields), lines, drawn);
    }

    public Report unlessDrawn() {
        return new Report(json, lines, true);
    }

    /** This report as a play event of the given name. */
    public Report asEvent(String name) {
        return new Report(Lists.concat(List.of(new Event(name)), json), lines, drawn);
    }
}
