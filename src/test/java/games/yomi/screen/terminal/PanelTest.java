package games.yomi.screen.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.screen.Output;
import games.yomi.screen.Window;
import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.List;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.Test;

class PanelTest {
    private static final Window WINDOW = new Window(20, 6);

    private final Panel panel = new Panel();
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final Canvas canvas = new Canvas(new Output(written, written, Output.Form.PLAIN));
    private final ScreenTerminal screen = new ScreenTerminal(WINDOW.columns(), WINDOW.rows());

    @Test
    void theCursorOutlastsANewPictureUntilEscape() {
        panel.show(new Grid(3), List.of());
        panel.move(1, 0);
        panel.show(new Grid(4), List.of());
        assertThat(panel.picked()).contains("1,0");
        assertThat(panel.escape()).isEmpty();
        assertThat(panel.picked()).contains("0,0");
    }

    @Test
    void aTallPictureLosesItsTopAndClicksStillFindTheirRow() {
        panel.show(new Grid(9), List.of("note"));
        assertThat(panel.layOut(WINDOW).lines()).containsExactly("row 5", "row 6", "row 7", "row 8", "note");
        assertThat(panel.clicked(3, 2)).contains("3,8");
        assertThat(panel.clicked(3, 1)).isEmpty();
        assertThat(panel.clicked(3, 6)).isEmpty();
    }

    @Test
    void tallNotesArePrintedOnceAndStayInSightUntilAKey() {
        List<String> notes = Collections.nCopies(8, "note");
        panel.show(new Grid(2), notes);
        assertThat(panel.layOut(WINDOW)).isEqualTo(new Panel.Layout(notes, List.of()));
        assertThat(panel.layOut(WINDOW)).isEqualTo(new Panel.Layout(List.of(), List.of()));
        assertThat(panel.picked()).isEmpty();
        panel.move(0, 1);
        assertThat(panel.layOut(WINDOW).lines()).containsExactly("row 0", "row 1");
    }

    @Test
    void aRedrawErasesOnlyAfterItHasWrittenAndOnlyIfSomethingChanged() {
        draw(List.of(), "same", "a long line", "gone");
        assertThat(draw(List.of(), "same", "short"))
                .containsSubsequence("short", "\033[J")
                .containsOnlyOnce("\033[J")
                .doesNotContain("same");
        assertThat(shown()).containsExactly("same", "short");
        assertThat(draw(List.of(), "same", "short")).isEmpty();
    }

    @Test
    void printedLinesStayAboveThePanelAndEchoedOnesGo() {
        draw(List.of("first"), "old panel");
        screen.write("typed\r\n");
        canvas.echoed("typed\n");
        draw(List.of("second"), "panel");
        assertThat(shown()).containsExactly("first", "second", "panel");
    }

    private String draw(List<String> staying, String... lines) {
        written.reset();
        canvas.draw(staying, List.of(lines), "", WINDOW);
        screen.write(written.toString(UTF_8).replace("\n", "\r\n"));
        return written.toString(UTF_8);
    }

    private List<String> shown() {
        return screen.toString().strip().lines().map(String::strip).toList();
    }
}
