package games.yomi.console.text;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Measures and fits styled text in terminal columns, where a Japanese character takes two. */
public final class Columns {
    private static final String NEVER_FIRST = "、。！？）」";

    private Columns() {}

    public static int width(String text) {
        String plain = Style.strip(text);
        int width = 0;
        for (int i = 0; i < plain.length(); i = plain.offsetByCodePoints(i, 1)) {
            int character = plain.codePointAt(i);
            width += character < 0x80 ? 1 : Math.max(0, WCWidth.wcwidth(character));
        }
        return width;
    }

    public static String left(String text, int width) {
        return text + padding(text, width);
    }

    public static String right(String text, int width) {
        return padding(text, width) + text;
    }

    /** Breaks a line between words, or between Japanese characters, so that each part fits the width. */
    public static List<String> wrap(String line, int width) {
        List<String> parts = new ArrayList<>();
        String rest = line;
        while (width(rest) > width) {
            int end = breakIn(rest, width);
            parts.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        parts.add(rest);
        return parts;
    }

    private static int breakIn(String line, int width) {
        int used = 0;
        int lastBreak = 0;
        for (int i = 0; ; i = line.offsetByCodePoints(i, 1)) {
            while (line.charAt(i) == Style.ESCAPE) {
                i = line.indexOf('m', i) + 1;
            }
            String character = Character.toString(line.codePointAt(i));
            if (character.equals(" ") || (width(character) > 1 && !NEVER_FIRST.contains(character))) {
                lastBreak = used > 0 ? i : 0;
            }
            if (used > 0 && used + width(character) > width) {
                return lastBreak > 0 ? lastBreak : i;
            }
            used += width(character);
        }
    }

    private static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text)));
    }
}
