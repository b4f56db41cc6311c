package games.yomi.tictactoe;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads boards written as rows of {@code o}, {@code x} and {@code .} joined by {@code /}. */
public final class BoardNotation {
    private BoardNotation() {}

    /** The rules with the usual line length for a size written {@code 4} or {@code 5x4}. */
    public static TicTacToeRules size(String text) {
        Matcher size = Pattern.compile("(\\d{1,4})(?: ?[x×*] ?(\\d{1,4}))?").matcher(text);
        if (!size.matches()) {
            throw TicTacToeReason.NOT_A_SIZE.refuse(text);
        }
        int width = Integer.parseInt(size.group(1));
        return TicTacToeRules.withUsualLine(width, size.group(2) == null ? width : Integer.parseInt(size.group(2)));
    }

    /** The rules with the usual line length for the size that the text has. */
    public static TicTacToeRules rulesOf(String text) {
        String[] rows = rows(text);
        return TicTacToeRules.withUsualLine(rows[0].length(), rows.length);
    }

    /** The text's marks on an empty board of its size. */
    public static TicTacToeBoard fill(TicTacToeBoard empty, String text) {
        long noughts = 0;
        long crosses = 0;
        long cell = 1;
        for (String row : rows(text)) {
            if (row.length() != empty.rules().width()) {
                throw TicTacToeReason.UNEVEN_ROWS.refuse();
            }
            for (int x = 0; x < row.length(); x++, cell <<= 1) {
                switch (row.charAt(x)) {
                    case 'o', '〇', '○', '◯' -> noughts |= cell;
                    case 'x', '×', '✕' -> crosses |= cell;
                    case '.' -> {}
                    default -> throw TicTacToeReason.NOT_A_MARK.refuse(Character.toString(row.codePointAt(x)));
                }
            }
        }
        return empty.arranged(noughts, crosses);
    }

    private static String[] rows(String text) {
        return text.replace(" ", "").split("/", -1);
    }
}
