package games.yomi.tictactoe;

import games.yomi.game.Lists;
import games.yomi.game.Normaliser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads boards, such as {@code xo./.x./..o}, {@code XO_|_X_|__O} or {@code x,o,,,x,,,,o}. */
public final class BoardNotation {
    /** For each character that can stand for a cell, its usual spelling. */
    private static final char[] PLAIN = new char['〇' + 1];

    static {
        for (String spellings : List.of("o〇○◯⭕", "x×✕✖✗✘❌", ". _-b*·□⬜")) {
            for (int i = 0; i < spellings.length(); i++) {
                PLAIN[spellings.charAt(i)] = spellings.charAt(0);
            }
        }
    }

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
            letters += !isCell(c) && Character.isLetter(c) ? 1 : 0;
        }
        return 2 * letters < text.length();
    }

    /**
     * The rows of a board as it was typed, with one character for each cell; or a refusal.
     *
     * @param size that of a board which is written as one run of cells; without it, such a board is square
     */
    public static List<String> rows(String typed, Optional<TicTacToeRules> size) {
        String text = Normaliser.withoutKana(Normaliser.fold(withDots(typed))).replace("\r", "");
        if (text.indexOf('[') >= 0 || text.indexOf('\'') >= 0) {
            text = text.replaceAll("] *,?\\s*\\[", "/").replaceAll("[\\[\\]']", "");
        }
        List<String> pieces = split(text, BETWEEN_ROWS);
        if (pieces.size() == 1) {
            pieces = atSpaces(text, size);
        }
        if (pieces.size() == 1) {
            return cut(pieces.get(0), size);
        }
        // Fewer pieces could be rows that are mostly spaces.
        if (pieces.size() > TicTacToeRules.MAX_SIDE && areCells(pieces)) {
            return cut(joined(pieces), size);
        }
        boolean parted = split(text, BETWEEN_CELLS).size() > 1;
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            String piece = pieces.get(i);
            // A board that is drawn has a frame at its ends, and rules between its rows.
            boolean frame = piece.isEmpty() && (i == 0 || i == pieces.size() - 1);
            if (!frame && piece.indexOf('+') < 0) {
                rows.add(parted ? withoutSeparators(piece) : piece);
            }
        }
        return text.indexOf(' ') < 0 || rows.isEmpty() ? even(rows) : even(withSpacesRead(rows));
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

    /** The cell as o, x or a full stop, or a refusal. */
    private static char plain(int cell) {
        if (!isCell(cell)) {
            throw TicTacToeReason.NOT_A_MARK.refuse(Character.toString(cell));
        }
        return PLAIN[cell];
    }

    private static boolean isCell(int character) {
        return character < PLAIN.length && PLAIN[character] != 0;
    }

    /** A Japanese middle dot is an empty cell, unless it stands between rows: it is also what the slash key gives. */
    private static String withDots(String typed) {
        return typed.indexOf('・') < 0 || typed.matches("[^・/／|]{3,}(・[^・/／|]{3,}){2,}")
                ? typed
                : typed.replace('・', '.');
    }

    /** With no other separator, spaces part the rows or the cells, unless they are the empty cells of a whole board. */
    private static List<String> atSpaces(String text, Optional<TicTacToeRules> size) {
        if (isWhole(text.length(), size) && !text.matches(".*[._-].*|\\S( \\S)+")) {
            return List.of(text);
        }
        String inner = text.strip();
        return inner.matches("\\S( +\\S){8,}|\\S{3,}( +\\S{3,}){2,}") ? List.of(inner.split(" +")) : List.of(inner);
    }

    /** One space between every two cells only separates them. Any other is an empty cell, if the rows are then even. */
    private static List<String> withSpacesRead(List<String> rows) {
        List<String> squeezed = rows.stream().map(row -> row.replace(" ", "")).toList();
        if (isEven(squeezed) && rows.stream().allMatch(row -> row.matches(" *\\S( \\S){2,} *"))) {
            return squeezed;
        }
        if (!isEven(rows)) {
            // Spaces after the board, or around its slashes, are not cells.
            int width = rows.get(0).length();
            List<String> cut = Lists.append(
                    Lists.dropLast(rows, 1), Lists.last(rows).replaceFirst("(?<=^.{" + width + "}) +$", ""));
            return isEven(cut)
                    ? withSpacesRead(cut)
                    : rows.stream().map(String::strip).toList();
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

    /** A row whose cells are parted by bars or commas, as one character for each cell. */
    private static String withoutSeparators(String row) {
        boolean framed = row.length() > 2 && row.startsWith("|") && row.endsWith("|");
        List<String> cells = split(framed ? row.substring(1, row.length() - 1) : row, BETWEEN_CELLS);
        return areCells(cells) ? joined(cells) : String.join("|", cells);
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
