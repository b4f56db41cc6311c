package games.yomi.tictactoe;

import static games.yomi.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Normaliser;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "XO_|_X_|__O",
                "XO-/-X-/--O",
                "XO..X...O",
                "XO  X   O",
                "XO / X /  O",
                "xo. .x. ..o",
                "xo. / .x. / ..o",
                "x o ./. x ./. . o",
                "x o . . x . . . o",
                "xo.,.x.,..o",
                "x,o,b,b,x,b,b,b,o",
                "x,o,,,x,,,,o",
                "x,o,;,x,;,,o",
                "\"xo./.x./..o\"",
                "xo.\r\n.x.\r\n..o\r\n",
                "|xo.|.x.|..o|",
                "xo./.x./..o/",
                "x\to\t\n\tx\t\n\t\to",
                " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O ",
                "|x|o| |\n| |x| |\n| | |o|",
                "[[\"X\",\"O\",\"\"],[\"\",\"X\",\"\"],[\"\",\"\",\"O\"]]",
                "['x', 'o', ' ', ' ', 'x', ' ', ' ', ' ', 'o']",
                "ｘｏ。・。ｘ。・。。ｏ",
                "×○・／・×・／・・○",
                "✕〇・・✕・・・〇",
                "❌⭕️⬜/⬜❌⬜/⬜⬜⭕️",
                "✕〇　/　✕　/　　〇"
            })
    void readsBoards(String text) {
        assertThat(read(text)).isEqualTo(read("xo./.x./..o"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
        'XX X/OO O/X OX/ OXO' = xx.x/oo.o/x.ox/.oxo
        'x o/o x/x o  '       = x.o/o.x/x.o
        'x o/o x/x o'         = x.o/o.x/x.o
        'x  /   /  o'         = x../.../..o
        ' x /   /   '         = .x./.../...
        'x o x/o x o/x o x'   = xox/oxo/xox
        """)
    void aSpaceIsAnEmptyCellUnlessItPartsEveryTwoCells(String text, String plain) {
        assertThat(read(text)).isEqualTo(read(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
        'xx x/oo o/x ox/oxo' = UNEVEN_ROWS
        'x x x/o o  /     '  = AMBIGUOUS_SPACES
        xo..x...             = NOT_A_BOARD
        x0./.x./..0          = NOT_A_MARK
        '- +/+ -'            = UNEVEN_ROWS
        xo..//x.../o...      = UNEVEN_ROWS
        ///                  = SIZE_OUT_OF_RANGE
        """)
    void refusesWhatIsNotClearlyABoard(String text, TicTacToeReason reason) {
        assertRefused(reason, () -> read(text));
    }

    @Property(seed = "8", tries = 300)
    void aSquareBoardComesBackInEveryStyle(@ForAll long seed) {
        Random random = new Random(seed);
        int side = 3 + random.nextInt(6);
        List<String> rows = Stream.generate(() -> random.ints(side, 0, 3)
                        .mapToObj(cell -> cell == 0 ? "x" : ".")
                        .collect(Collectors.joining()))
                .limit(side)
                .toList();
        for (String style :
                List.of("./", ". ", ".", " /", " |", " \n", " ", "_,", "./ ", "-\n|", " /|", "b,,", ".  ")) {
            // A style is an empty cell, then what parts the rows, then what parts the cells.
            String betweenRows = style.length() > 1 ? style.substring(1, 2) : "";
            String betweenCells = style.length() > 2 ? style.substring(2) : "";
            String text = rows.stream()
                    .map(row -> String.join(
                            betweenCells, row.replace('.', style.charAt(0)).split("")))
                    .collect(Collectors.joining(betweenRows));
            assertThat(read(text)).as(text).isEqualTo(read(String.join("/", rows)));
        }
    }

    @Test
    void aRunOfCellsIsCutToTheSizeThatIsNamed() {
        assertThat(BoardNotation.rows("xo..x...o...", Optional.of(BoardNotation.size("4x3"))))
                .containsExactly("xo..", "x...", "o...");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B2,A1,C3", "b2, a1, c3.", "b2-a1-c3", "b2a1c3", "b2 -> a1 -> c3", "b2→あ1→c3", "1. b2 a1 2. c3",
                        "1.b2 2.a1 3.c3",
                "2b 1a 3c", "b 2 a 1 c 3", "(b2) (a1) (c3)", "['b2', 'a1', 'c3']", "5 1 9", "5,1,9", "[5, 1, 9]",
                        "5-1-9"
            })
    void readsMoves(String text) {
        assertThat(moves(text)).hasToString("[b2, a1, c3]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2", "2,2 1,1", "(2,2) (1,1)", "(2, 2)", "[2, 2]", "2-2", "22"})
    void twoNumbersAreNeverTakenForMoves(String text) {
        assertRefused(TicTacToeReason.AMBIGUOUS_CELL, () -> moves(text));
    }

    private static List<Cell> moves(String text) {
        return CellNotation.split(Normaliser.normalise(text)).stream()
                .map(move -> CellNotation.cell(TicTacToeRules.STANDARD, move))
                .toList();
    }

    private static TicTacToeBoard read(String text) {
        List<String> rows = BoardNotation.rows(text, Optional.empty());
        return BoardNotation.fill(TicTacToeBoard.empty(BoardNotation.rulesOf(rows)), rows);
    }
}
