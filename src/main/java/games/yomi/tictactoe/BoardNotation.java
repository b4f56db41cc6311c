package games.yomi.tictactoe;

import games.yomi.game.Normaliser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads boards, such as {@code xo./.x./..o}, {@code XO_|_X_|__O} or {@code x,o,,,x,,,,o}. */
public final class BoardNotation {
    private static final String NOUGHTS = "o〇○◯⭕";
    private static final String CROSSES = "x×✕✖✗✘❌";
    private static final String BLANKS = ". _-b*·□⬜";

    // The first of these in a board parts its rows, or else all its cells.
    private static final String BETWEEN_ROWS = "\n/;|,\t";
    private static final String BETWEEN_CELLS = "|,\t";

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

    /** Whether normalised text is meant as a board: it has no number, and is mostly marks, blanks and separators. */
    public static boolean isMeant(String text) {
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '1' && c <= '9') {
                return false;
            }
            letters += Character.isLetter(c) && c != 'o' && c != 'x' && c != 'b' ? 1 : 0;
        }
        return 2 * letters < text.length();
    }

    /**
     * The rows of a board as it was typed, with one character for each cell; or a refusal.
     *
     * @param size that of a board which is written as one run of cells; without it, such a board is square
     */
    public static List<String> rows(String typed, Optional<TicTacToeRules> size) {
        if (isPlain(typed)) {
            return even(List.of(typed.split("/")));
        }
        String text = Normaliser.withoutKana(Normaliser.fold(withDots(typed))).replace("\r", "");
        if (text.indexOf('[') >= 0 || text.indexOf('\'') >= 0) {
            text = text.replaceAll("] *,?\\s*\\[", "/").replaceAll("[\\[\\]']", "");
        }
        List<String> pieces = split(text, BETWEEN_ROWS);
        if (pieces.size() == 1 && text.strip().matches("\\S( +\\S){8,}|\\S{3,}( +\\S{3,}){2,}")) {
            pieces = List.of(text.strip().split(" +"));
        }
        if (pieces.size() == 1) {
            // Spaces at its ends are cells, if the board is then whole.
            return cut(isWhole(text.length(), size) ? text : text.strip(), size);
        }
        // Fewer pieces could be rows that are mostly spaces.
        if (pieces.size() > TicTacToeRules.MAX_SIDE && areCells(pieces)) {
            return cut(joined(pieces), size);
        }
        List<String> rows = new ArrayList<>();
        for (String piece : pieces) {
            // A board that is drawn has rules between its rows, and may have a frame.
            if (!piece.isEmpty() && piece.indexOf('+') < 0) {
                List<String> cells = split(piece.length() > 2 ? unframed(piece) : piece, BETWEEN_CELLS);
                rows.add(areCells(cells) ? joined(cells) : String.join("|", cells));
            }
        }
        return text.indexOf(' ') < 0 ? even(rows) : even(withSpacesRead(rows));
    }

    /** The rules with the usual line length for a board of these rows. */
    public static TicTacToeRules rulesOf(List<String> rows) {
        return TicTacToeRules.withUsualLine(rows.get(0).length(), rows.size());
    }

    /** The marks of these rows on an empty board of their size. */
    public static TicTacToeBoard fill(TicTacToeBoard empty, List<String> rows) {
        long noughts = 0;
        long crosses = 0;
        long cell = 1;
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++, cell <<= 1) {
                char mark = plain(row.codePointAt(x));
                noughts |= mark == 'o' ? cell : 0;
                crosses |= mark == 'x' ? cell : 0;
            }
        }
        return empty.arranged(noughts, crosses);
    }

    /** Whether the board is written as the manual writes it, like nearly every line of a long batch. */
    private static boolean isPlain(String text) {
        boolean plain = text.indexOf('/') >= TicTacToeRules.MIN_SIDE;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            plain &= c == 'o' || c == 'x' || c == '.' || c == '/';
        }
        return plain;
    }

    private static char plain(int cell) {
        if (cell == 'o' || cell == 'x' || cell == '.') {
            return (char) cell;
        }
        if (NOUGHTS.indexOf(cell) >= 0) {
            return 'o';
        }
        if (CROSSES.indexOf(cell) >= 0) {
            return 'x';
        }
        if (BLANKS.indexOf(cell) >= 0) {
            return '.';
        }
        throw TicTacToeReason.NOT_A_MARK.refuse(Character.toString(cell));
    }

    /** A Japanese middle dot is an empty cell, unless it stands between rows: it is also what the slash key gives. */
    private static String withDots(String typed) {
        return typed.indexOf('・') < 0 || typed.matches("[^・/／|]{3,}(・[^・/／|]{3,}){2,}")
                ? typed
                : typed.replace('・', '.');
    }

    /** One space between every two cells only separates them. Any other is an empty cell, if the rows are then even. */
    private static List<String> withSpacesRead(List<String> rows) {
        List<String> squeezed = rows.stream().map(row -> row.replace(" ", "")).toList();
        if (isEven(squeezed) && rows.stream().allMatch(row -> row.matches(" *\\S( \\S){2,} *"))) {
            return squeezed;
        }
        if (!isEven(rows)) {
            return rows.stream().map(String::strip).toList();
        }
        if (rows.stream().allMatch(row -> row.matches(".( .){" + Math.max(2, rows.size() - 1) + "}"))) {
            throw TicTacToeReason.AMBIGUOUS_SPACES.refuse();
        }
        return rows;
    }

    private static List<String> split(String text, String separators) {
        for (int i = 0; i < separators.length(); i++) {
            char separator = separators.charAt(i);
            if (text.indexOf(separator) >= 0) {
                return List.of(text.split(separator == '|' ? "\\|" : String.valueOf(separator), -1));
            }
        }
        return List.of(text);
    }

    private static String unframed(String row) {
        return row.startsWith("|") && row.endsWith("|") ? row.substring(1, row.length() - 1) : row;
    }

    /** Whether there are several pieces, and each is one cell or nothing. */
    private static boolean areCells(List<String> pieces) {
        for (String piece : pieces) {
            if (piece.strip().length() > 1) {
                return false;
            }
        }
        return pieces.size() > 1;
    }

    private static String joined(List<String> cells) {
        return cells.stream().map(cell -> cell.isBlank() ? "." : cell.strip()).collect(Collectors.joining());
    }

    private static boolean isWhole(int cells, Optional<TicTacToeRules> size) {
        int side = (int) Math.sqrt(cells);
        return cells > 0 && cells == size.map(TicTacToeRules::cellCount).orElse(side * side);
    }

    private static List<String> cut(String cells, Optional<TicTacToeRules> size) {
        if (!isWhole(cells.length(), size)) {
            cells.codePoints().forEach(BoardNotation::plain);
            throw TicTacToeReason.NOT_A_BOARD.refuse(cells.length());
        }
        int width = size.map(TicTacToeRules::width).orElse((int) Math.sqrt(cells.length()));
        List<String> rows = new ArrayList<>();
        for (int start = 0; start < cells.length(); start += width) {
            rows.add(cells.substring(start, start + width));
        }
        return rows;
    }

    private static List<String> even(List<String> rows) {
        if (!isEven(rows)) {
            throw TicTacToeReason.UNEVEN_ROWS.refuse();
        }
        return rows;
    }

    private static boolean isEven(List<String> rows) {
        for (String row : rows) {
            if (row.length() != rows.get(0).length()) {
                return false;
            }
        }
        return !rows.isEmpty();
    }
}
