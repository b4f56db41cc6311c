package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Score;
import games.yomi.json.JsonObject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Advice and the computer play for the guesses that are left, and keep to the hard rule. */
class DeadlineTest extends InProcess {
    @Test
    void aLastTryIsAdvisedToBeAPossibleSecretAndIsGradedSo() {
        JsonObject hint = yomi.json("--secret 1234 --tries 3", "1235", "1236", "hint", "1234")
                .events("hint")
                .get(0);

        assertThat(hint.strings("secrets")).contains(hint.string("guess"));
        assertThat(hint.fields())
                .containsEntry("found", 1)
                .containsEntry("exact", true)
                .doesNotContainKeys("total", "average");
        assertThat(Lists.last(yomi.json("review").each("grade"))).isEqualTo("best");
    }

    @Test
    void aLastTryThatCannotBeTheSecretIsABlunder() {
        yomi.json("--secret 1234 --tries 3", "1235", "1236", "1047");
        assertThat(Lists.last(yomi.json("review").each("grade"))).isEqualTo("blunder");
    }

    @Test
    void solveFindsEverySecretInTimeWhereThatCanBeDone() {
        JsonObject advice = yomi.json("solve --rules mastermind --tries 5 1123=1,0 1445=1,0 3466=0,0")
                .only();
        assertThat(advice.integer("found")).isEqualTo(advice.integer("candidates"));
        assertThat(advice.string("guess")).isNotEqualTo("2225");
        assertThat(advice.has("total")).isTrue();
    }

    @Test
    void foundIsGivenOnlyWhereTriesAreLimited() {
        assertThat(yomi.json("solve --rules numeron").only().has("found")).isFalse();
        assertThat(yomi.json("strategy --rules numeron --tries 3").only().fields())
                .containsAllEntriesOf(Map.of("secrets", 720, "found", 52));
        assertThat(yomi.run("solve --rules numeron --tries 3").out()).contains("52 of the 720");
    }

    @Test
    void bestSpendsItsLastChanceInADuelOnACodeThatFits() {
        Run run = yomi.json("--mode duel --vs best --seed s", "3504", "0000", "1111", "2222", "3333", "8937");
        List<Clue> clues = run.events("score").stream()
                .filter(event -> event.integer("player") == 2)
                .map(event -> new Clue(
                        new Code(event.string("guess")), new Score(event.integer("hits"), event.integer("blows"))))
                .toList();

        assertThat(clues).hasSize(5);
        assertThat(Lists.dropLast(clues, 1))
                .allMatch(clue -> clue.fits(Lists.last(clues).guess()));
    }

    @Test
    void aUselessGuessCostsExactlyOne() {
        yomi.json("--digits 10 --secret 3190452867", "0123456789", "0000000000", "giveup");
        assertThat(yomi.json("review").objects().get(1).number("cost")).isEqualTo(1.0);
    }

    @Test
    void theHardRuleRefusesAGuessByItsClueAndSurvivesResume() {
        yomi.json("--hard --secret 4567 --tries 2", "0123");
        Run run = yomi.json("resume", "0456", "4567");

        assertThat(run.each("start", "hard")).containsExactly("true");
        assertThat(run.each("refused", "reason")).containsExactly("contradicts-clue");
        assertThat(run.each("refused", "message").get(0)).contains("0123", "HIT=0 BLOW=0");
        assertThat(run.each("end", "outcome")).containsExactly("solved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "best"})
    void everyLevelKeepsToTheHardRule(String level) {
        // The loop plays the computer's guesses through the same check, so a breach would end the program.
        Run run = yomi.json(
                "--mode duel --hard --repeats --digits 3 --seed a --vs " + level,
                "987",
                "000",
                "111",
                "222",
                "333",
                "giveup");
        assertThat(run).extracting(Run::status, Run::err).containsExactly(0, "");
        assertThat(run.events("end")).hasSize(1);
    }

    @Test
    void theHardStrategyHasItsKnownTotal() {
        assertThat(yomi.json("strategy --rules numeron --hard").only().integer("total"))
                .isEqualTo(3701);
    }

    @Test
    void solveSaysWhenNoTryIsLeft() {
        assertThat(yomi.json("solve --tries 2 0123=1,1 4567=0,1").only().integer("found"))
                .isZero();
        assertThat(yomi.run("solve --tries 2 0123=1,1 4567=0,1").out()).contains("No try is left");
    }
}
