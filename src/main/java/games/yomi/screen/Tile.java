package games.yomi.screen;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * A solid patch of colour. Unlike box-drawing and block characters, coloured spaces have one width in every terminal.
 *
 * <p>A tile's outline is ASCII that shows only where colour is off, so one drawing serves with colour and without.
 *
 * @param paper the background, from the 256-colour palette, which themes leave alone
 * @param ink the text colour, set as well so that the tile reads on light and dark themes
 */
public record Tile(int paper, int ink) {
    public static final Tile BAR = new Tile(37, 16);
    public static final Tile TITLE = new Tile(24, 231);
    public static final Tile TITLE_HELP = new Tile(24, 152);
    public static final Tile CURSOR = new Tile(117, 16);
    public static final Tile BUTTON = new Tile(240, 231);
    public static final Tile WIN = new Tile(28, 231);

    /** The text in the middle of a band of this width, which a tall banner pads above and below. */
    public List<String> banner(String text, int width, boolean tall) {
        List<String> lines = new ArrayList<>();
        for (String part : Columns.wrap(text, width)) {
            int spare = width - Columns.width(part);
            String left = tall || spare < 4 ? " ".repeat(spare / 2) : "=".repeat(spare / 2 - 1) + " ";
            lines.add(framed(
                    left, part, Columns.left(new StringBuilder(left).reverse().toString(), spare - left.length())));
        }
        if (tall) {
            lines.add(0, outline("=".repeat(width)));
            lines.add(outline("=".repeat(width)));
        }
        return lines;
    }

    /** The text between outlines, such as {@code [3]}. */
    public String framed(String left, String text, String right) {
        return outline(left) + on(text) + outline(right);
    }

    public String on(String text) {
        return new AttributedString(text, style().bold()).toAnsi();
    }

    /** ASCII that stands in for this colour. */
    public String outline(String text) {
        return new AttributedString(text, style().conceal()).toAnsi();
    }

    /** The line with colour in place of its outlines. */
    static String solid(String line) {
        AttributedString styled = AttributedString.fromAnsi(line);
        AttributedStringBuilder solid = new AttributedStringBuilder(styled.length());
        for (int i = 0; i < styled.length(); i++) {
            AttributedStyle style = styled.styleAt(i);
            boolean isOutline = style.equals(style.conceal());
            solid.style(isOutline ? style.concealDefault() : style).append(isOutline ? ' ' : styled.charAt(i));
        }
        return solid.toAnsi();
    }

    private AttributedStyle style() {
        return AttributedStyle.DEFAULT.background(paper).foreground(ink);
    }
}
