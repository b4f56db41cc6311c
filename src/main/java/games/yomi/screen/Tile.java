package games.yomi.screen;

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
