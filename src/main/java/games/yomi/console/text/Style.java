package games.yomi.console.text;

/**
 * What a piece of text means, and the look that says so. Views always apply styles; the output strips them where
 * colour is off. Yellow, blue, black and white are avoided: each vanishes on a light or a dark background.
 */
public enum Style {
    STRONG("1"),
    FAINT("2"),
    GOOD("32"),
    BAD("31"),
    ACCENT("36"),
    CONTRAST("35"),
    SELECTED("7"),
    /** Ink and paper of one colour, so that a run of {@code #} looks solid. */
    BAR("36;46");

    static final char ESCAPE = '\033';

    private final String code;

    Style(String code) {
        this.code = code;
    }

    public String on(String text) {
        return text.isEmpty() ? text : ESCAPE + "[" + code + "m" + text + ESCAPE + "[0m";
    }

    public static String strip(String text) {
        if (text.indexOf(ESCAPE) < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        int from = 0;
        for (int at = text.indexOf(ESCAPE); at >= 0; at = text.indexOf(ESCAPE, from)) {
            plain.append(text, from, at);
            from = text.indexOf('m', at) + 1;
        }
        return plain.append(text, from, text.length()).toString();
    }
}
