package games.yomi.jar;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What only a terminal has: the prompt after a game, remembered choices, and screens that keys step through. */
class PlayingIT extends InTerminal {
    private static final String RIGHT_KEY = "\033[C";
    private static final String DOWN_KEY = "\033[B";
    private static final String ESCAPE = "\033";

    @Test
    void afterAGameOnePromptLeadsToReviewPracticeAndTheMenu() throws Exception {
        terminal.start("yomi --secret 4567");
        terminal.type("0123\r3210\r4567\r");
        assertThat(terminal.awaitEnding("Next>"))
                .contains("Correct!", "best play averages 5.21")
                .doesNotContain("Replay", "--seed");

        terminal.type("review\r");
        terminal.await(" 1/");
        terminal.type(RIGHT_KEY);
        assertThat(terminal.await(" 2/")).contains("blunder");
        terminal.type(ESCAPE);
        assertThat(terminal.awaitEnding("Next>")).containsPattern("java -jar \\S+");

        terminal.type("practice\r4456\r");
        terminal.await("1 of 1");
        terminal.type("menu\r");
        assertThat(terminal.await("Play again")).doesNotContain("mistake wait", "Resume");
    }

    @Test
    void theMenuCanBeReachedInAGameAndItsStatisticsWaitToBeRead() throws Exception {
        Jar.run(home, "echo 1234 | yomi --secret 1234");
        terminal.start("yomi --size 3");
        terminal.type("b2\rmenu\rstats\r");
        assertThat(terminal.awaitEnding("Enter to go on>")).contains("Played 1");
        terminal.type("\r");
        terminal.await("1 Resume");
    }

    @Test
    void aRecordIsToldWhenItIsSet() throws Exception {
        terminal.start("yomi --digits 1 --symbols 2");
        findOneOfTwo();
        terminal.type("again\r");
        findOneOfTwo();
        terminal.await("2 wins in a row");
    }

    @Test
    void aRecordCountsEarlierGamesEvenIfTheFlagsChoseTheOtherGame() throws Exception {
        terminal.start("yomi --digits 1 --symbols 2");
        findOneOfTwo();
        terminal.type("again\rnote 1 in\rquit\r");
        terminal.awaitEnding("shell$");
        terminal.start("yomi --size 3");
        terminal.type("giveup\rmenu\rresume\r");
        findOneOfTwo();
        terminal.await("2 wins in a row");
    }

    @Test
    void theLanguageAndTheLastGameAreRememberedButNotByAPipe() throws Exception {
        terminal.start("yomi --size 5 --vs easy");
        terminal.type("c3\rquit\r");
        terminal.awaitEnding("shell$");
        terminal.start("clear; yomi");
        terminal.type("language\rquit\r");
        terminal.awaitEnding("shell$");

        terminal.start("clear; yomi");
        assertThat(terminal.await("続きから")).containsPattern("1 続きから +5x5.*\n +2 前回と同じ +5x5");
        terminal.type("2\r");
        assertThat(terminal.awaitEnding("〇 >")).contains("5x5").doesNotContain("先手です");
        assertThat(Jar.run(home, "yomi").out()).contains("Resume").doesNotContain("Play again");
    }

    @Test
    void aFinishedDailyPuzzleOpensOnItsResultAndThenOffersPractice() throws Exception {
        Jar.run(home, "printf '0000\\ngiveup\\n' | yomi --daily");
        terminal.start("yomi --daily");
        assertThat(terminal.awaitEnding("Next>")).contains("You gave up", "To paste into a chat");

        terminal.type("again\r");
        assertThat(terminal.awaitEnding("Guess 1>")).contains("practice");
    }

    @Test
    void arrowKeysWriteNotesThatComeBack() throws Exception {
        terminal.start("yomi --secret 4567");
        terminal.type(RIGHT_KEY + RIGHT_KEY + "\r" + DOWN_KEY + RIGHT_KEY + "\r\rquit\r");
        terminal.awaitEnding("shell$");
        assertThat(Jar.run(home, "yomi resume --json").out()).contains("[\"1 out\",\"2 at 1\"]");
    }

    @Test
    void choosingAGameInTheHistoryOpensItsReview() throws Exception {
        Jar.run(home, "printf 'b2\\nb1\\ngiveup\\n' | yomi --size 3 --vs human");
        terminal.start("yomi history");
        terminal.await("b2 b1");
        terminal.type("\r");
        terminal.await(" 1/");
        terminal.type(RIGHT_KEY);
        terminal.await("blunder");
    }

    @Test
    void aNarrowWindowDoesNotBreakASuggestedCommand() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --secret 4567");
        terminal.type("0123\rquit\r");
        terminal.awaitEnding("shell$");
        assertThat(terminal.raw()).contains("java -jar " + home.resolve("yomi.jar") + " resume ");
    }

    @Test
    void aSmallWindowKeepsTheRulesAndTheDailyVerdictInSight() throws Exception {
        String secret = Jar.run(home, "echo giveup | yomi --daily --no-save")
                .out()
                .replaceAll("(?s).*secret was (\\d+).*", "$1");
        terminal.resize(40, 12);
        terminal.start("yomi --daily");
        assertThat(terminal.awaitEnding("Guess 1>")).contains("Find the day's secret", "would score");
        terminal.type("0000\r1111\r2222\r" + secret + "\r");
        assertThat(terminal.awaitEnding("Next>")).contains("Correct!", "Solved in 4 guesses");
    }

    @Test
    void aSmallWindowShowsNotesAndPastMovesThatHaveNoRoomInTheirUsualPlace() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --secret 4567");
        terminal.type("0000\r1111\r2222\r3333\r8888\rnote 5 at 2\r");
        terminal.await("\n5 at 2");
        terminal.type("giveup\rmenu\rhistory\r");
        terminal.await("0000 1111 2222 3333 8888");
    }

    @Test
    void aDuelsRoundsStayLevelWhenTheOldestGiveWay() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --mode duel --vs easy --seed a");
        terminal.type("1234\r0000\r1111\r2222\r" + RIGHT_KEY);
        assertThat(terminal.await("Esc: done")).containsPattern("3 2222 HIT=. BLOW=. 3 \\d{4}");
    }

    @Test
    void aLongDuelInANarrowWindowKeepsEachScoreWhole() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --mode duel --vs human --repeats");
        terminal.awaitEnding("your secret>");
        terminal.type("1234\r".repeat(4));
        for (int digit = 0; digit <= 9; digit++) {
            terminal.type((String.valueOf(digit).repeat(4) + "\r").repeat(2));
        }
        assertThat(terminal.awaitEnding("guess 11>").lines())
                .filteredOn("10 9999 HIT=0 BLOW=0"::equals)
                .hasSize(2);
    }

    @Test
    void aLineThatWrapsLeavesAFullPanelWhole() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --size 8 --vs human");
        terminal.type("d4\r");
        terminal.awaitEnding("✕ >");
        terminal.type(" ".repeat(90));
        terminal.type("e");
        terminal.awaitEnding("e");
        terminal.type("5\r");
        assertThat(terminal.awaitEnding("〇 >")).containsPattern("(?s)Tic-tac-toe.*h\n 1 .*\n 2 .*\n 8 ");
    }

    @Test
    void whyKeepsTheClueThatItExplainsInSight() throws Exception {
        terminal.resize(40, 12);
        terminal.start("yomi --secret 9630");
        terminal.type("0123\r1234\r2345\r3456\r4567\r5678\r6789\r7890\r8901\rwhy\r");
        assertThat(terminal.await("0123 has")).contains(" 1>");
    }

    @Test
    void theMenuShowsStatisticsAScreenfulAtATime() throws Exception {
        Jar.run(home, "printf '0000\\ngiveup\\n' | yomi --daily");
        terminal.resize(40, 12);
        terminal.start("yomi");
        terminal.type("stats\r");
        assertThat(terminal.awaitEnding("Enter to go on>"))
                .contains("classic solo", "Played 1")
                .doesNotContain("Records");
        terminal.type("\r");
        terminal.await("not solved");
    }

    @Test
    void theMenuKnowsOfADailyPuzzleInProgress() throws Exception {
        terminal.start("yomi --daily");
        terminal.type("0000\rmenu\r");
        assertThat(terminal.await("Choose 1-"))
                .containsPattern("Resume +classic solo, daily\n.*Play again +classic solo\n")
                .containsPattern("Daily puzzle +in progress");
    }

    @Test
    void thePauseBetweenExercisesCanBeLeftForTheMenu() throws Exception {
        terminal.start("yomi --secret 4719");
        terminal.type("0123\r0132\r0213\r4719\rpractice\rgiveup\r");
        terminal.awaitEnding("Enter to go on>");
        terminal.type("menu\r");
        terminal.await("2 mistakes wait");
    }

    @Test
    void aSuggestedCommandCanBePasted() throws Exception {
        String out = Jar.run(home, "echo 0123 | yomi --secret 4567 --data-dir \"my \\$games\"")
                .out();
        String command = out.substring(out.indexOf("java -jar")).strip();
        assertThat(Jar.run(home, "echo 4567 | " + command).out()).contains("Correct!");
    }

    @Test
    void practiceCanBeLeftForTheMenu() throws Exception {
        terminal.start("yomi --secret 4719");
        terminal.type("0123\r0132\r4719\rpractice\rmenu\r");
        terminal.await("Choose 1-");
        terminal.type("quit\r");
        terminal.awaitEnding("shell$");
        terminal.start("yomi practice --lang ja");
        terminal.type("メニュー\r");
        terminal.await("やり直す手が");
    }

    @Test
    void statisticsTakeTwoColumnsInAWideWindow() throws Exception {
        terminal.type("for game in hitblow tictactoe; do echo giveup | yomi --game $game; done; yomi stats\r");
        assertThat(terminal.await("Records and win streaks")).containsPattern("classic solo +Tic-tac-toe: 3x3");
    }

    private void findOneOfTwo() throws Exception {
        terminal.awaitEnding("Guess 1>");
        terminal.type("1\r");
        String screen = terminal.await("an answer", text -> text.endsWith("Next>") || text.endsWith("Guess 2>"));
        terminal.type(screen.endsWith("Next>") ? "" : "2\r");
        terminal.awaitEnding("Next>");
    }
}
