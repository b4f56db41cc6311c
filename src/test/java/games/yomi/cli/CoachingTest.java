package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachingTest extends InProcess {
    @ParameterizedTest
    @CsvSource({"4567,0123", "0123,9876"})
    void equalOpeningsGetTheSameGradeAndLuck(String secret, String opening) {
        yomi.json("--secret " + secret, opening, "giveup");
        Map<String, Object> review = yomi.json("review").only().fields();
        assertThat(review)
                .containsAllEntriesOf(
                        Map.of("candidates", 5040, "left", 360, "cost", 0.0, "exact", true, "grade", "best"));
        assertThat((double) review.get("luck")).isCloseTo(0.223, within(0.001));
    }

    @Test
    void aPoorGuessIsShownTheClueThatRuledItOut() {
        yomi.json("--secret 4567", "0123", "3210", "4567");
        assertThat(yomi.json("review").objects().get(1).fields())
                .containsAllEntriesOf(Map.of("grade", "blunder", "cost", 1.0, "ruledOutBy", "0123=0,0"));
    }

    @Test
    void aBlunderIsValuedForItsMover() {
        yomi.json("--game tictactoe --vs human", "b2", "b1", "giveup");
        assertThat(yomi.json("review").objects().get(1).fields())
                .containsAllEntriesOf(
                        Map.of("mark", "x", "cell", "b1", "before", "draw", "after", "loss", "grade", "blunder"));
    }

    @Test
    void oneWinAndOneGivenUpAreTwoPlayedAndOneWon() {
        yomi.json("--secret 1234", "1234");
        yomi.json("--secret 1234", "giveup");
        yomi.json("--secret 1234", "5678");
        assertThat(yomi.json("stats").only().fields())
                .containsAllEntriesOf(Map.of("game", "hitblow", "played", 2, "won", 1, "bestStreak", 0))
                .doesNotContainKey("fewestGuesses");
    }

    @Test
    void onlyUnaidedWinsAddToAStreakButAnyLossEndsIt() {
        String game = "--digits 1 --symbols 2";
        yomi.json(game, "1", "2");
        yomi.json(game + " --secret 1", "giveup");
        yomi.json(game + " --seed a", "giveup");
        yomi.json(game, "1", "2");
        yomi.json(game, "hint", "1", "2");
        assertThat(yomi.json("stats").only().fields()).containsAllEntriesOf(Map.of("played", 5, "won", 3, "streak", 2));
        yomi.json(game, "hint", "giveup");
        assertThat(yomi.json("stats").only().fields()).containsAllEntriesOf(Map.of("streak", 0, "bestStreak", 2));
    }

    @ParameterizedTest
    @CsvSource({
        "2027-01-01T15:30:00Z,Asia/Tokyo,2027-01-02", "2027-03-15T03:59:00Z,America/New_York,2027-03-14",
        "2027-03-15T04:00:00Z,America/New_York,2027-03-15", "2027-11-08T04:30:00Z,America/New_York,2027-11-07"
    })
    void theDailyPuzzleGoesByTheLocalDate(Instant now, ZoneId zone, String date) {
        yomi.now = Instant.parse(date + "T12:00:00Z");
        String secret = dailySecret();
        yomi.now = yomi.now.plus(Duration.ofDays(1));
        assertThat(dailySecret()).isNotEqualTo(secret);
        yomi.now = now;
        yomi.zone = zone;
        assertThat(dailySecret()).isEqualTo(secret);
        assertThat(yomi.run("--daily").out()).contains(date);
    }

    @Test
    void theDailyPuzzleIsTheSameInEveryRelease() {
        assertThat(dailySecret()).isEqualTo("6892");
    }

    @Test
    void theDailyPuzzleContinuesAndOnlyItsFirstFinishCounts() {
        yomi.json("--daily", "1111");
        assertThat(yomi.json("--daily", "giveup").each("score", "guess")).containsExactly("1111");
        Run again = yomi.json("--daily", dailySecret());
        assertThat(again.events("end").get(0).fields())
                .containsEntry("outcome", "solved")
                .doesNotContainKey("share");
        assertThat(yomi.json("stats").only().fields()).containsAllEntriesOf(Map.of("played", 1, "won", 0));
    }

    @Test
    void theLinesToShareHoldScoresAndNoCodes() {
        String share =
                yomi.json("--daily", "1111", dailySecret()).each("end", "share").get(0);
        assertThat(share)
                .startsWith("Yomi 2027-01-02 classic\n")
                .contains("HIT=4 BLOW=0")
                .doesNotContain("1111", dailySecret());
    }

    private String dailySecret() {
        return yomi.json("--daily --no-save", "giveup").each("end", "secret").get(0);
    }
}
