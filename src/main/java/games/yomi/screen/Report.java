package games.yomi.screen;

import games.yomi.game.Lists;
import java.util.List;

/**
 * One event or answer in both its forms: for a script and for a person.
 *
 * @param json records whose fields together make one JSON object; none if scripts do not see this
 */
public record Report(List<Object> json, List<String> lines, OnTerminal onTerminal) {
    /** What a full terminal does with the lines. */
    public enum OnTerminal {
        /** It breaks them between words to fit the window. */
        WRAPPED,
        /** It leaves them whole, since a break would spoil a command that is copied. */
        UNBROKEN,
        /** It does without them, since its picture shows the same. */
        OMITTED
    }

    private record Event(String event) {}

    public Report(List<Object> json, List<String> lines) {
        this(json, lines, OnTerminal.WRAPPED);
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

    /** Lines that suggest commands. */
    public static Report commands(List<String> lines) {
        return new Report(List.of(), lines, OnTerminal.UNBROKEN);
    }

    /** This report with the fields of another record after its own. */
    public Report with(Object fields) {
        return new Report(Lists.append(json, fields), lines, onTerminal);
    }

    public Report unlessDrawn() {
        return new Report(json, lines, OnTerminal.OMITTED);
    }

    /** This report as a play event of the given name. */
    public Report asEvent(String name) {
        return new Report(Lists.concat(List.of(new Event(name)), json), lines, onTerminal);
    }
}
