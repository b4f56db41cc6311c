package games.yomi.screen;

import java.util.HexFormat;

/** Makes users' text harmless to print. */
public final class Escaper {
    private Escaper() {}

    /** The text with every character that could drive a terminal spelt out instead. */
    public static String visible(String text) {
        StringBuilder visible = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                visible.append('^').append((char) (c + '@'));
            } else if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                visible.append("<U+")
                        .append(HexFormat.of().withUpperCase().toHexDigits(c))
                        .append('>');
            } else {
                visible.append(c);
            }
        }
        return visible.toString();
    }
}
