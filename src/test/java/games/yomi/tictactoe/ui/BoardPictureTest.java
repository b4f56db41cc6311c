package games.yomi.tictactoe.ui;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardPictureTest {
    private static final Messages MESSAGES = new Messages(Language.JA, List.of(TicTacToeModule.class), "yomi");

    @ParameterizedTest
    @CsvSource({"80,21", "40,10", "200,60"})
    void everyBoardFitsAndAClickOnAMarkIsItsCell(int columns, int rows) {
        Window room = new Window(columns, rows);
        for (int width = 3; width <= 8; width++) {
            for (int height = 3; height <= 8; height++) {
                Cell cell = new Cell(width - 1, height - 2);
                TicTacToeBoard board = TicTacToeBoard.empty(TicTacToeRules.withUsualLine(width, height))
                        .place(cell);
                BoardPicture picture = BoardPicture.of(board, Optional.of(cell), MESSAGES);
                List<String> lines =
                        picture.draw(room).stream().map(Style::strip).toList();

                assertThat(room.holds(lines)).isTrue();
                for (int row = 0; row < lines.size(); row++) {
                    if (lines.get(row).contains("O")) {
                        assertThat(picture.clicked(room, lines.get(row).indexOf('O'), row))
                                .contains(cell.toString());
                    }
                }
                assertThat(picture.clicked(room, 1, 1)).isEmpty();
            }
        }
    }

    @Test
    void withoutColourEachHighlightHasItsOwnFrame() {
        TicTacToeBoard board =
                TicTacToeBoard.empty(TicTacToeRules.withUsualLine(8, 8)).place(new Cell(0, 0));
        Picture picture = BoardPicture.of(board, Optional.of(new Cell(0, 0)), MESSAGES)
                .advising(new Cell(2, 0), Map.of())
                .moved(0, 1)
                .orElseThrow()
                .moved(1, 0)
                .orElseThrow();

        assertThat(Style.strip(picture.draw(new Window(40, 10)).get(1))).startsWith(" 1  [O] . >.<(.)");
        assertThat(picture.picked()).contains("d1");
    }
}
