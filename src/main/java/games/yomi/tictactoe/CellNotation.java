package games.yomi.tictactoe;

import games.yomi.game.Normaliser;
import games.yomi.game.Reason;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a cell from lower-case text: {@code b2}, {@code 2b}, or on 3x3 its number in reading order. */
public final class CellNotation {
    private static final Pattern LETTER_FIRST = Pattern.compile("(?<column>[a-z])[ ,-]*(?<row>\\d{1,4})");
    private static final Pattern NUMBER_FIRST = Pattern.compile("(?<row>\\d{1,4})[ ,-]*(?<column>[a-z])");
    private static final Pattern TWO_NUMBERS = Pattern.compile("\\(?\\d+[ ,.;/-]*\\d+\\)?");

    // A comma before a bare number does not part moves: 1,2 may be meant as one cell.
    private static final Pattern BETWEEN_MOVES = Pattern.compile("[ ;]+|,(?! ?\\d\\b)");

    private CellNotation() {}

    /** Whether cells go by a number as well as a name. Only 3x3 can number its cells with one digit. */
    public static boolean isNumbered(TicTacToeRules rules) {
        return rules.cellCount() == 9;
    }

    /** The named cell, or a refusal. */
    public static Cell cell(TicTacToeRules rules, String typed) {
        // With a Japanese input method on, the keys a and e give あ and え.
        boolean beforeDigit = typed.length() > 1 && Character.isDigit(typed.charAt(1));
        String text =
                Normaliser.withoutKana(beforeDigit ? typed.replace('あ', 'a').replace('え', 'e') : typed);
        for (Pattern form : List.of(LETTER_FIRST, NUMBER_FIRST)) {
            Matcher cell = form.matcher(text);
            if (cell.matches()) {
                int x = cell.group("column").charAt(0) - 'a';
                int y = Integer.parseInt(cell.group("row")) - 1;
                if (!rules.contains(x, y)) {
                    throw TicTacToeReason.OFF_BOARD.refuse(cell.group("column") + (y + 1), rules.lastCell());
                }
                return new Cell(x, y);
            }
        }
        if (isNumbered(rules) && text.length() == 1 && text.charAt(0) >= '1' && text.charAt(0) <= '9') {
            return rules.cellAt(text.charAt(0) - '1');
        }
        Reason reason =
                TWO_NUMBERS.matcher(text).matches() ? TicTacToeReason.AMBIGUOUS_CELL : TicTacToeReason.NOT_A_CELL;
        throw reason.refuse(rules.lastCell());
    }

    /** The moves in a line such as {@code b2 a1} or {@code b2,a1}. */
    public static List<String> split(String line) {
        return BETWEEN_MOVES.splitAsStream(line).filter(move -> !move.isEmpty()).toList();
    }
}
