package games.yomi.screen;

import games.yomi.game.Grade;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * What a piece of text means, and the look that says so. Views always apply styles; the output strips them where
 * colour is off. A theme's own yellow, blue, black and white are avoided: each vanishes on a light or a dark background.
 */
@SuppressWarnings("ImmutableEnumChecker") // AttributedStyle is immutable.
public enum Style {
    STRONG(AttributedStyle.BOLD),
    FAINT(AttributedStyle.DEFAULT.faint()),
    GOOD(AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN)),
    BAD(AttributedStyle.DEFAULT.foreground(AttributedStyle.RED)),
    ACCENT(AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN)),
    // Middle shades of the colours that tiles have.
    AMBER(AttributedStyle.DEFAULT.foreground(172)),
    BLUE(AttributedStyle.DEFAULT.foreground(33)),
    SELECTED(AttributedStyle.INVERSE);

    private static final String SAMPLE = "x";

    private final AttributedStyle style;
    // The sample with this style's codes around it. Reusing them keeps long series of games quick.
    private final String codes;

    Style(AttributedStyle style) {
        this.style = style;
        this.codes = new AttributedString(SAMPLE, style).toAnsi();
    }

    public static Style of(Grade grade) {
        return switch (grade) {
            case BEST, GOOD -> GOOD;
            case INACCURACY -> AMBER;
            case MISTAKE, BLUNDER -> BAD;
            case UNKNOWN -> FAINT;
        };
    }

    /** The text in this style, wherever it has none of its own. */
    public String on(String text) {
        if (!text.isEmpty() && text.indexOf('\033') < 0) {
            return codes.replace(SAMPLE, text);
        }
        AttributedString styled = AttributedString.fromAnsi(text);
        AttributedStringBuilder builder = new AttributedStringBuilder(text.length());
        return builder.styled(style, styled).toAnsi();
    }

    public static String strip(String text) {
        return text.indexOf('\033') < 0 ? text : AttributedString.stripAnsi(text);
    }
}
