package games.yomi.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalIT extends InTerminal {
    private static final String UP = "\033[A";
    private static final String DOWN = "\033OB";
    private static final String LEFT = "\033[D";
    private static final String CTRL_P = "\020";
    private static final String CTRL_U = "\025";
    private static final String CTRL_Y = "\031";

    @Test
    void keysTypedBeforeThePromptAreKeptAndJapaneseWorksUnderAPlainLocale() throws Exception {
        terminal.type("TERM=no-such-terminal yomi --secret 1234 --lang ja\r２５３７\r56");
        assertThat(terminal.await("HIT=1 BLOW=1")).doesNotContain("WARNING", "Exception");
        terminal.awaitEnding("予想 2> 56");
    }

    @Test
    void aLineTypedAtTheFirstScreenLeavesNoCopyOfIt() throws Exception {
        terminal.type("yomi\r");
        String title = terminal.awaitPrompt()
                .lines()
                .skip(1)
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElseThrow();
        terminal.type("zzz\r77");
        assertThat(terminal.awaitEnding("> 77")).containsOnlyOnce(title);
    }

    @Test
    void arrowKeysAndEnterPlayACell() throws Exception {
        terminal.start("yomi --size 3 --vs human");
        terminal.enter("b2\r");
        terminal.enter((UP + LEFT + DOWN).repeat(3) + UP + UP + "\r");
        assertThat(Jar.savedMoves(home)).hasSize(2).startsWith("b2");
    }

    @Test
    void escapeGoesBackInAMenu() throws Exception {
        terminal.start("yomi");
        String first = terminal.awaitPrompt();
        terminal.enter("hitblow\r");
        assertThat(terminal.awaitPrompt()).isNotEqualTo(first);
        terminal.enter("\033");
        assertThat(terminal.awaitPrompt()).isEqualTo(first);
    }

    @Test
    void aSmallWindowStillShowsTheResult() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --secret 9876 --games 1");
        terminal.type("0123\r4567\r8901\r6789\r7896\r2345\r2346\r9876\r");
        assertThat(terminal.awaitEnding("shell$")).contains("Correct!");
    }

    @ParameterizedTest
    @CsvSource({"en,Next>,again review practice menu quit", "ja,次は>,もう一度 振り返り 練習 メニュー 終了"})
    void aSmallWindowKeepsTheFinishedBoardAboveOneRowOfButtons(String language, String prompt, String buttons)
            throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --size 8 --line 3 --vs human --lang " + language);
        terminal.type("d4\ra1\re4\rh8\rf4\r");
        assertThat(terminal.awaitEnding(prompt)).contains("a  b  c  d  e  f  g  h", buttons);
    }

    @Test
    void aLeftClickPlaysACellAndARightClickDoesNot() throws Exception {
        terminal.start("yomi --size 3 --vs human --mouse");
        List<String> rows = terminal.awaitPrompt().lines().toList();
        terminal.enter(click(2, rows, "7") + click(0, rows, "9"));
        assertThat(Jar.savedMoves(home)).containsExactly("c3");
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
    @CsvSource({"TERM=xterm yomi,", "TERM=dumb yomi,", "yomi, | cat"})
    void aSecretIsHiddenEvenAfterCtrlZ(String command, String pipe) throws Exception {
        terminal.type(command + " --mode duel --vs human --digits 5" + (pipe == null ? "" : pipe) + "\r");
        terminal.awaitPrompt();
        terminal.type("\032");
        terminal.awaitEnding("shell$");
        terminal.type("fg\r");
        terminal.awaitEchoOff();
        terminal.type("13579\r");
        terminal.await("the next prompt", text -> text.matches("(?s).*fg\n.*(Type it again|Player 2).*>"));
        assertThat(terminal.raw()).doesNotContain("1357");
    }

    @Test
    void aSecretIsTypedTwiceAndCannotBeRecalled() throws Exception {
        terminal.start("yomi --mode duel --vs human --digits 5");
        terminal.type("13579\r13578\r");
        terminal.await("did not match");
        terminal.type("13579\r13579\r24680" + CTRL_U + "24680\r24680\r" + CTRL_P + CTRL_Y + "9");
        terminal.awaitEnding("> 9");
    }

    @Test
    void aCommandWorksWhileASecretIsConfirmed() throws Exception {
        terminal.start("yomi --mode duel --vs human");
        terminal.type("1357\rgiveup\r");
        assertThat(terminal.awaitEnding("Next>")).contains("Player 2 wins!");
    }

    @ParameterizedTest
    @CsvSource({"ctrl-d,0", "ctrl-c,130", "ctrl-backslash,131", "sigterm,143", "quit,0"})
    void everyWayOutLeavesTheTerminalAsItWas(String way, int status) throws Exception {
        Files.writeString(
                home.resolve("watch"), "a=$(stty -g); yomi --mouse; s=$?; [ $a = $(stty -g) ] && echo restored $s");
        terminal.start("sh watch");
        switch (way) {
            case "ctrl-d" -> terminal.type("\004");
            case "ctrl-c" -> terminal.type("b\003");
            case "ctrl-backslash" -> terminal.type("\034");
            case "sigterm" -> terminal.program().children().forEach(ProcessHandle::destroy);
            default -> terminal.type("quit\r");
        }
        assertThat(terminal.await("restored " + status)).doesNotContain("thread");
        assertThat(terminal.raw().lastIndexOf("?1000l"))
                .isGreaterThan(terminal.raw().lastIndexOf("?1000h"));
    }

    @Test
    void ctrlDTypedBeforeThePromptStillEndsInput() throws Exception {
        terminal.type("yomi --digits 4; echo left $?\r\004");
        terminal.await("left 0");
    }

    @Test
    void ctrlZGivesTheTerminalBackAndFgKeepsTheLine() throws Exception {
        // Unlike bash, sh does not restore the terminal by itself.
        terminal.type("PS1='sh% ' sh -i\r");
        terminal.awaitEnding("sh%");
        terminal.start("stty -g > before; yomi --secret 1234");
        terminal.type("25\032");
        terminal.awaitEnding("sh%");
        terminal.type("stty -g > after; fg\r");
        terminal.awaitEnding("> 25");
        terminal.type("37\r");
        terminal.await("HIT=1 BLOW=1");
        assertThat(home.resolve("after")).hasSameTextualContentAs(home.resolve("before"));
    }

    @Test
    void aBoardTooLargeForAResizedWindowDoesNotPileUp() throws Exception {
        terminal.start("yomi --size 8 --vs human --lang ja");
        terminal.resize(30, 10);
        terminal.enter("h8\r");
        int scrolled = terminal.scrolled();
        for (String cell : List.of("a1", "b2", "c3")) {
            terminal.enter(UP + LEFT + cell + "\r");
        }
        assertThat(terminal.scrolled()).isEqualTo(scrolled);
        assertThat(Jar.savedMoves(home)).containsExactly("h8", "a1", "b2", "c3");
    }

    @Test
    void aTerminalThatReportsNoSizeStillShowsTheGame() throws Exception {
        terminal.start("stty rows 0 columns 0; yomi --secret 1234");
        terminal.type("2537\r12");
        assertThat(terminal.awaitEnding("Guess 2> 12")).contains("HIT=1 BLOW=1");
    }

    @Test
    void aHugePasteGetsOneRefusalAndControlCharactersAreNotSentBack() throws Exception {
        terminal.start("yomi --secret 1234");
        terminal.type("7".repeat(200_000) + "\r");
        terminal.await("over 1,000");
        terminal.type("!!\u009b\007\033]0;x\r2537\r");
        terminal.await("HIT=1 BLOW=1");
        assertThat(terminal.raw()).containsOnlyOnce("over 1,000").doesNotContain("\u009b", "\007", "\033]");
    }

    @Test
    void aDumbTerminalGetsPlainLinesAndNoColorGetsNoColour() throws Exception {
        terminal.type("TERM=dumb yomi --secret 1234\r2537\rquit\r");
        terminal.await("HIT=1 BLOW=1");
        terminal.awaitEnding("shell$");
        assertThat(terminal.raw()).doesNotContain("\033");
        terminal.start("NO_COLOR=1 yomi --game tictactoe");
        terminal.enter("b2\r");
        assertThat(terminal.raw()).doesNotContainPattern("\033\\[[\\d;]*[34]\\d[\\d;]*m");
    }

    @Test
    void ctrlCStopsALongProofWhoseProgressSuitsTheStreamItGoesTo() throws Exception {
        terminal.type("sh -c 'trap : INT; yomi solve --size 8 --effort prove >/dev/null; echo left $?'\r");
        terminal.await("progress redrawn in place", text -> terminal.raw().contains("\rSearching"));
        terminal.type("\003");
        terminal.await("left 130");
    }

    /** A press and a release on the last place where this text stands. */
    private static String click(int button, List<String> rows, String text) {
        int row = rows.size() - 1;
        while (!rows.get(row).contains(text)) {
            row--;
        }
        String report = "\033[<" + button + ";" + (rows.get(row).lastIndexOf(text) + 1) + ";" + (row + 1);
        return report + "M" + report + "m";
    }
}
