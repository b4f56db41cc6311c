package games.yomi.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalIT {
    private static final String UP = "\033[A";
    private static final String DOWN = "\033OB";
    private static final String LEFT = "\033[D";

    @TempDir
    Path home;

    private PseudoTerminal terminal;

    @BeforeEach
    void open() throws Exception {
        terminal = new PseudoTerminal(home, 80, 24);
    }

    @AfterEach
    void close() {
        terminal.close();
    }

    @Test
    void keysTypedBeforeThePromptAreKeptAndJapaneseWorksUnderAPlainLocale() throws Exception {
        terminal.type("TERM=no-such-terminal yomi --secret 1234 --lang ja\r２５３７\r1234\r");
        assertThat(terminal.await("評価")).contains("HIT=1 BLOW=1", "正解です!", "最善").doesNotContain("WARNING", "Exception");
        terminal.type("y\r");
        terminal.awaitEnding("予想 1>");
    }

    @Test
    void arrowKeysDriveTheMenuAndTheBoardRedrawsInPlace() throws Exception {
        terminal.start("yomi");
        terminal.type(DOWN + "\r" + UP + "\r" + "\r");
        terminal.awaitEnding("Player 1 〇 >");
        terminal.type("\r" + UP + LEFT + "\r");
        assertThat(terminal.awaitEnding("Player 2 ✕ >"))
                .contains(" 2 [〇]| 5")
                .containsOnlyOnce("a    b    c")
                .doesNotContain("Which board");
    }

    @Test
    void escapeGoesBackAndOtherKeysAreIgnored() throws Exception {
        terminal.start("yomi");
        terminal.type("1\r");
        terminal.await("Who guesses?");
        terminal.type("\033");
        terminal.await("what shall we play?");
        terminal.type("\033[1;5D\033OP\033b\022" + "2\r");
        terminal.await("Against whom?");
    }

    @Test
    void aSmallWindowStillShowsTheResult() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --secret 9876 --games 1");
        terminal.type("0123\r4567\r8901\r6789\r7896\r2345\r2346\r9876\r");
        assertThat(terminal.awaitEnding("shell$")).contains("Correct!");
    }

    @Test
    void aClickPlaysACell() throws Exception {
        terminal.start("yomi --vs human --mouse");
        int row = terminal.await(" 3  7")
                        .lines()
                        .map(line -> line.startsWith(" 3  7"))
                        .toList()
                        .indexOf(true)
                + 1;
        terminal.type("\033[<0;15;" + row + "M\033[<0;15;" + row + "m");
        assertThat(terminal.awaitEnding("Player 2 ✕ >")).contains("| 8  |[〇]");
    }

    @Test
    void tabCompletesAndABadDigitIsMarkedBeforeEnter() throws Exception {
        terminal.start("yomi --rules moo");
        terminal.type("ru\t\r");
        terminal.await("may not repeat");
        terminal.type("121");
        terminal.awaitEnding("121");
        assertThat(terminal.raw()).containsPattern("2\033\\[[\\d;]*7[\\d;]*m1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm", "dumb"})
    void aSecretIsHiddenAndTypedTwice(String type) throws Exception {
        terminal.type("TERM=" + type + " yomi --mode duel --vs human --digits 5\r");
        for (String step : List.of(
                "Player 1, your secret>13579", "Once more>13578", "Player 1, your secret>13579", "Once more>13579")) {
            terminal.awaitEnding(step.substring(0, step.indexOf('>') + 1));
            terminal.awaitEchoOff();
            terminal.type(step.substring(step.indexOf('>') + 1) + "\r");
        }
        terminal.awaitEnding("Player 2, your secret>");
        assertThat(terminal.raw()).contains("did not match").doesNotContain("1357");
    }

    @Test
    void aSecretStaysOutOfHistory() throws Exception {
        terminal.start("yomi --mode duel --vs human --digits 5");
        terminal.type("13579\r13579\r24680\r24680\r" + UP + "9");
        terminal.awaitEnding("Player 1, guess 1> 9");
    }

    @ParameterizedTest
    @CsvSource({"ctrl-d,0", "ctrl-c,130", "sigterm,143", "quit,0"})
    void everyWayOutLeavesTheTerminalAsItWas(String way, int status) throws Exception {
        Files.writeString(
                home.resolve("watch"), "a=$(stty -g); yomi --mouse; s=$?; [ $a = $(stty -g) ] && echo restored $s");
        terminal.start("sh watch");
        switch (way) {
            case "ctrl-d" -> terminal.type("\004");
            case "ctrl-c" -> terminal.type("b\003");
            case "sigterm" -> terminal.program().children().forEach(ProcessHandle::destroy);
            default -> terminal.type("quit\r");
        }
        terminal.await("restored " + status);
        assertThat(terminal.raw().lastIndexOf("?1000l"))
                .isGreaterThan(terminal.raw().lastIndexOf("?1000h"));
    }

    @Test
    void ctrlDTypedBeforeThePromptStillEndsInput() throws Exception {
        terminal.type("yomi --digits 4; echo left $?\r\004");
        terminal.await("left 0");
    }

    @Test
    void ctrlZSuspendsAndFgKeepsTheLine() throws Exception {
        terminal.start("yomi --secret 1234");
        terminal.type("25\032");
        assertThat(terminal.awaitEnding("shell$")).contains("Stopped");
        terminal.type("fg\r");
        terminal.awaitEnding("Guess 1> 25");
        terminal.type("37\r");
        terminal.await("2537  HIT=1 BLOW=1");
    }

    @Test
    void theLargestBoardFitsASmallWindowAfterAResize() throws Exception {
        terminal.start("yomi --size 8 --vs human --lang ja");
        terminal.resize(40, 12);
        terminal.type("h8\r");
        assertThat(terminal.awaitEnding("2P ✕ >"))
                .containsOnlyOnce("    a   b   c   d   e   f   g   h\n")
                .contains(" 8  .   .   .   .   .   .   .  [〇]");
    }

    @Test
    void aTerminalThatReportsNoSizeStillShowsTheGame() throws Exception {
        terminal.start("stty rows 0 columns 0; yomi --secret 1234");
        terminal.type("2537\r12");
        assertThat(terminal.awaitEnding("Guess 2> 12")).contains("2537  HIT=1 BLOW=1");
    }

    @Test
    void aHugePasteGetsOneRefusalAndControlCharactersAreNotSentBack() throws Exception {
        terminal.start("yomi --secret 1234");
        terminal.type("7".repeat(200_000) + "\r");
        terminal.await("over 1,000");
        terminal.type("!!\u009b\007\033]0;x\r2537\r");
        terminal.await("2537  HIT=1 BLOW=1");
        assertThat(terminal.raw()).containsOnlyOnce("over 1,000").doesNotContain("\u009b", "\007", "\033]");
    }

    @Test
    void aDumbTerminalGetsPlainLinesAndNoColorGetsNoColour() throws Exception {
        terminal.type("TERM=dumb yomi --game tictactoe\rb2\rgiveup\rn\r");
        terminal.await("Review:");
        terminal.awaitEnding("shell$");
        assertThat(terminal.raw()).doesNotContain("\033");
        terminal.start("NO_COLOR=1 yomi --game tictactoe");
        terminal.type("b2\r");
        terminal.await("played");
        assertThat(terminal.raw()).doesNotContainPattern("\033\\[[\\d;]*[34]\\d[\\d;]*m");
    }

    @Test
    void ctrlCStopsALongProof() throws Exception {
        terminal.type("sh -c 'trap : INT; yomi solve --size 8 --effort prove; echo left $?'\r");
        terminal.await("Searching");
        terminal.type("\003");
        terminal.await("left 130");
    }
}
