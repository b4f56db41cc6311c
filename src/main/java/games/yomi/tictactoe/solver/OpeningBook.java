package games.yomi.tictactoe.solver;

import static java.util.stream.Collectors.joining;

import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Proved moves for the early positions that normal effort cannot settle.
 *
 * <p>A line holds the noughts and the crosses of a normal form, its value and the move: {@code d1 e4/e3 > DRAW d2}.
 */
final class OpeningBook {
    // Normal effort settles the openings of all smaller boards, so they are spared the search for a file.
    private static final int FEWEST_CELLS = 32;

    /** The value of a normal form, and a move on it that keeps the value. */
    record Entry(Value value, long move) {}

    private OpeningBook() {}

    static Optional<Entry> lookUp(NormalForm form) {
        TicTacToeRules rules = form.rules();
        if (rules.cellCount() < FEWEST_CELLS || !form.board().hasUsualTurn()) {
            return Optional.empty();
        }
        String key = key(form);
        return read(rules)
                .lines()
                .filter(line -> line.startsWith(key))
                .findFirst()
                .map(line -> parse(rules, line.substring(key.length())));
    }

    /** The start of this position's line. */
    static String key(NormalForm form) {
        return names(form, Mark.O) + "/" + names(form, Mark.X) + " > ";
    }

    static String fileName(TicTacToeRules rules) {
        return rules.width() + "x" + rules.height() + "-" + rules.line() + ".txt";
    }

    /** The text of a board's book, which is empty if it has none. */
    static String read(TicTacToeRules rules) {
        try (InputStream in = OpeningBook.class.getResourceAsStream("book/" + fileName(rules))) {
            return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String names(NormalForm form, Mark mark) {
        return form.rules().cellsOf(form.cellSet(mark)).stream()
                .map(Cell::toString)
                .collect(joining(" "));
    }

    private static Entry parse(TicTacToeRules rules, String valueAndMove) {
        String[] words = valueAndMove.split(" ", -1);
        Cell cell = new Cell(words[1].charAt(0) - 'a', words[1].charAt(1) - '1');
        return new Entry(Value.valueOf(words[0]), 1L << rules.indexOf(cell));
    }
}
