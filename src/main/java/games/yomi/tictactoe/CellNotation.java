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
    private static final Pattern ANY_CELL = Pattern.compile("[a-h][1-8]|[1-8][a-h]|[1-9]");
    private static final Pattern TWO_NUMBERS = Pattern.compile("\\d+[ ,.;/-]*\\d+");

    private static final Pattern MOVE_NUMBER = Pattern.compile("(?<![^ ,;])\\d\\d?[.):] ?(?=[a-z])");
    private static final Pattern SPACED_CELL = Pattern.compile("\\b([a-z])[ ,-]+(\\d)\\b");
    private static final Pattern LIST_OF_NUMBERS = Pattern.compile("\\[?\\d(?:(, ?|-)\\d)(?:\\1\\d)+]?");
    // A comma or a dash before a bare number does not part moves: 1,2 may be meant as one cell.
    private static final Pattern BETWEEN_MOVES = Pattern.compile(
            "(?!(?<=\\b\\d,) \\d\\b)[ ;|\\[\\]']+|-?[>→]|[,/-](?! ?\\d\\b)|(?<=[a-z]\\d)(?=[a-z]\\d)|\\.$");

    private CellNotation() {}

    /** Whether cells go by a number as well as a name. Only 3x3 can number its cells with one digit. */
    public static boolean isNumbered(TicTacToeRules rules) {
        return rules.cellCount() == 9;
    }

    /** The named cell, or a refusal. */
    public static Cell cell(TicTacToeRules rules, String typed) {
        String text = Normaliser.withoutKana(isCell(typed) ? typed : spelt(typed));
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

    /** Whether a normalised word is a cell on some board. */
    public static boolean isCell(String word) {
        return ANY_CELL.matcher(word).matches();
    }

    /** Whether normalised text names a cell by its column, as a bare number does not. */
    public static boolean hasCell(String text) {
        return split(text).stream().anyMatch(word -> word.length() > 1 && isCell(spelt(word)));
    }

    /** The moves in a line such as {@code b2 a1}, {@code 1. b2 a1 2. c3} or {@code 5,1,9}. */
    public static List<String> split(String line) {
        // Most lines of a batch are plain, and are spared the slower patterns.
        List<String> words = List.of(line.split(" ", -1));
        if (words.stream().allMatch(CellNotation::isCell)) {
            return words;
        }
        String moves = LIST_OF_NUMBERS.matcher(line).matches()
                ? line.replaceAll("\\D", " ")
                : SPACED_CELL.matcher(MOVE_NUMBER.matcher(line).replaceAll("")).replaceAll("$1$2");
        return BETWEEN_MOVES
                .splitAsStream(moves)
                .filter(move -> !move.isEmpty())
                .toList();
    }

    /** Without brackets or a full stop. With a Japanese input method on, the keys a and e give あ and え. */
    private static String spelt(String typed) {
        // A lone digit keeps them, since 1. or 1) may only number a move.
        String bare = typed.replaceAll("^[(\\[「]|[)\\]」.]$", "");
        return (bare.length() > 1 ? bare : typed).replaceAll("あ(?=\\d)", "a").replaceAll("え(?=\\d)", "e");
    }
}
