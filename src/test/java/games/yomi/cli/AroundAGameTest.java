package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AroundAGameTest extends InProcess {
    @Test
    void theMenuOffersResumeOnlyWhenThereIsAGameAndSaysWhich() {
        assertThat(yomi.run("").out()).doesNotContain("Resume");
        yomi.run("--size 5 --vs easy", "c3");
        assertThat(yomi.run("").out()).containsPattern("Resume +5x5 line 4, easy");
    }

    @Test
    void theMenuSwitchesLanguageButAPipeRemembersNothing() {
        assertThat(yomi.run("", "language").out()).contains("今日の問題");
        assertThat(yomi.run("").out()).contains("Daily puzzle");
    }

    @Test
    void onlyTheFirstGameOpensWithTheRules() {
        assertThat(yomi.run("--secret 1234 --games 2", "1234", "1234").out())
                .containsOnlyOnce("If the secret were")
                .containsPattern("Hit and blow: classic solo\nGuess 1>");
    }

    @Test
    void helpSaysOnceThatTheGameSetsNoRecord() {
        assertThat(yomi.run("--game hitblow", "hint", "hint", "0000", "hint").out())
                .containsOnlyOnce("sets no record");
        assertThat(yomi.run("--secret 1234", "hint").out()).doesNotContain("sets no record");
    }

    @Test
    void theDailyPuzzleHasAStreakAndACalendar() {
        solveDaily("2026-12-28");
        solveDaily("2026-12-29");
        solveDaily("2026-12-30");
        yomi.now = Instant.parse("2026-12-31T12:00:00Z");
        yomi.json("--daily", "giveup");
        solveDaily("2027-01-01");
        yomi.now = Instant.parse("2027-01-02T12:00:00Z");

        assertThat(yomi.json("stats").only().fields())
                .containsAllEntriesOf(Map.of("dailyStreak", 1, "bestDailyStreak", 3));
        assertThat(yomi.run("stats").out()).contains("[28] [29] [30] -31- [ 1]   2");
        assertThat(yomi.run("").out()).contains("not done yet, streak 1");
        solveDaily("2027-01-02");
        assertThat(yomi.run("").out()).contains("done today, streak 2");
    }

    @Test
    void anEarlierDayIsPracticeAndALaterOneIsRefused() {
        yomi.now = Instant.parse("2027-01-05T12:00:00Z");
        Run earlier = yomi.json("--daily --date 2027-01-02", "6892");

        assertThat(earlier.each("start", "practice")).containsExactly("true");
        assertThat(earlier.each("end", "outcome")).containsExactly("solved");
        assertThat(yomi.json("stats").out()).isEmpty();
        assertThat(yomi.run("--daily --date 2027-01-06").err()).contains("not out yet");
        assertThat(yomi.run("--daily --date 2027-02-30").err()).contains("not a date");
        assertThat(yomi.run("--date 2027-01-02").err()).contains("--daily");
    }

    @Test
    void gamesAllPlaysEverySecretOnceAndSavesNothing() throws IOException {
        String[] lines = Collections.nCopies(720, "giveup").toArray(String[]::new);
        Run run = yomi.json("--rules numeron --games all --seed a", lines);

        assertThat(run.each("end", "secret")).hasSize(720).doesNotHaveDuplicates();
        assertThat(Lists.last(run.out().lines().toList()))
                .isEqualTo(
                        "{\"event\":\"summary\",\"games\":720,\"solved\":0,\"total\":0,\"worst\":0,\"hints\":0,\"optimalTotal\":3575}");
        assertThat(yomi.json("--rules numeron --games all --seed a", lines)).isEqualTo(run);
        assertThat(yomi.savedFiles()).isEmpty();
    }

    @Test
    void aDuelThatRunsOutOfTriesSaysSo() {
        assertThat(yomi.run("--mode duel --vs human --tries 1", "1234", "5678", "0000", "0000")
                        .out())
                .contains("No guesses left. It is a draw.");
    }

    @Test
    void shortCodesOpenWithAWorkedScoreToo() {
        assertThat(yomi.run("--rules numeron").out()).contains("would score HIT=1 BLOW=1.");
        assertThat(yomi.run("--digits 2").out()).contains("would score HIT=1 BLOW=0.");
    }

    @Test
    void theSummaryAddsUpTheGuessesAndHints() {
        Run run = yomi.json("--digits 1 --symbols 2 --games all --seed a", "hint", "1", "2", "1");
        assertThat(run.events("summary").get(0).fields())
                .containsAllEntriesOf(
                        Map.of("games", 2, "solved", 2, "total", 3, "worst", 2, "hints", 1, "optimalTotal", 3));
    }

    private void solveDaily(String date) {
        yomi.now = Instant.parse(date + "T12:00:00Z");
        yomi.json(
                "--daily",
                yomi.json("--daily --no-save", "giveup").each("end", "secret").get(0));
    }

    @Test
    void theMenuOpensAndPlayGoesOnWhateverIsWrongWithTheDataFolder() throws IOException {
        Files.writeString(yomi.data(), "a file where the folder should be");
        for (String flags : List.of("", "--data-dir a\0b")) {
            Run run = yomi.run(flags, "daily", "0000", "giveup");
            assertThat(run.out()).contains("You gave up");
            assertThat(run.err()).contains("unsaved");
        }
    }
}
