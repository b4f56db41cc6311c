package games.yomi.screen;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Measures and fits styled text in terminal columns, where a Japanese character takes two. */
public final class Columns {
    private static final String NEVER_FIRST = "、。・！？）」ーんっゃゅょッャュョィェ";

    private Columns() {}

    public static int width(String text) {
        return AttributedString.fromAnsi(text).columnLength();
    }

    /** The width of the widest line. */
    public static int width(List<String> lines) {
        int widest = 0;
        for (String line : lines) {
            widest = Math.max(widest, width(line));
        }
        return widest;
    }

    public static String left(String text, int width) {
        return text + padding(text, width);
    }

    public static String right(String text, int width) {
        return padding(text, width) + text;
    }

    public static String centre(String text, int width) {
        return left(" ".repeat(padding(text, width).length() / 2) + text, width);
    }

    /** The text if it fits, and otherwise its start and two dots. */
    public static String cut(String text, int width) {
        if (width(text) <= width) {
            return text;
        }
        AttributedString whole = AttributedString.fromAnsi(text);
        AttributedString start = whole.columnSubSequence(0, Math.max(0, width - 2));
        return start.toAnsi() + new AttributedString("..", whole.styleAt(start.length())).toAnsi();
    }

    /** Two blocks of lines next to each other, the right one starting at this column. */
    public static List<String> sideBySide(List<String> left, int column, List<String> right) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < Math.max(left.size(), right.size()); row++) {
            String start = row < left.size() ? left.get(row) : "";
            lines.add(row < right.size() ? left(start, column) + right.get(row) : start);
        }
        return lines;
    }

    /** Breaks a line between words, or between Japanese characters, so that each part fits the width. */
    public static List<String> wrap(String line, int width) {
        AttributedString rest = AttributedString.fromAnsi(line);
        if (rest.columnLength() <= width) {
            return List.of(line);
        }
        List<String> parts = new ArrayList<>();
        while (rest.columnLength() > width) {
            int end = breakIn(rest, width);
            parts.add(rest.subSequence(0, end).toAnsi().stripTrailing());
            rest = rest.subSequence(
                    rest.length()
                            - rest.toString().substring(end).stripLeading().length(),
                    rest.length());
        }
        parts.add(rest.toAnsi());
        return parts;
    }

    private static int breakIn(AttributedString line, int width) {
        int fitting = Math.max(1, line.columnSubSequence(0, width).length());
        for (int i = Math.min(fitting, line.length() - 1); i > 0; i--) {
            char next = line.charAt(i);
            boolean japanese = width(String.valueOf(next)) > 1 || line.charAt(i - 1) == '、';
            if (next == ' ' || (japanese && NEVER_FIRST.indexOf(next) < 0)) {
                return i;
            }
        }
        return fitting;
    }

    private static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text)));
    }
}
