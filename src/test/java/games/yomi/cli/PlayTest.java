package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.json.JsonObject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest extends InProcess {
    @Test
    void aSoloGameTellsTheSecretOnlyAtItsEnd() {
        Run run = yomi.json("--secret 1234", "2537", "board", "1234", "5678");
        assertThat(run.each("event"))
                .containsExactly("start", "prompt", "score", "prompt", "info", "prompt", "score", "end");
        assertThat(run.out().lines().limit(6)).noneMatch(line -> line.contains("1234"));
        assertThat(run.events("score").get(0).fields())
                .isEqualTo(Map.of("event", "score", "guess", "2537", "hits", 1, "blows", 1));
        assertThat(run.events("end").get(0).fields())
                .containsAllEntriesOf(Map.of("outcome", "solved", "secret", "1234", "guesses", 2));
    }

    @Test
    void aGameFailsWhenTheTriesRunOut() {
        assertThat(yomi.json("--secret 1234 --tries 2", "5678", "5679").each("end", "outcome"))
                .containsExactly("failed");
    }

    @Test
    void theSeedAtTheEndReplaysTheGame() {
        JsonObject first = yomi.json("--game hitblow", "giveup").events("end").get(0);
        assertThat(yomi.json("--game hitblow --seed " + first.string("seed"), "giveup")
                        .each("end", "secret"))
                .containsExactly(first.string("secret"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rules mastermind --tries 3",
                "--digits 5 --symbols 8 --distinct-guesses",
                "--digits 3 --repeats",
                "--size 5x4 --line 3 --vs easy --play x"
            })
    void theFlagsAtTheEndStartTheSameGame(String flags) {
        String first = yomi.run(flags + " --no-save", "giveup").out();
        int at = first.indexOf("Replay: yomi ");
        String replay = first.substring(at + "Replay: yomi ".length()).strip();
        assertThat(yomi.run(replay + " --no-save", "giveup").out()).isEqualTo(first.substring(0, at));
    }

    @Test
    void aSeedFixesAWholeSeriesOfDifferentGames() {
        List<String> secrets = yomi.json("--game hitblow --seed a --games 3", "giveup", "giveup", "giveup", "giveup")
                .each("end", "secret");
        assertThat(secrets).containsExactly("5794", "0354", "2657");
    }

    @Test
    void theOtherSideStartsTheNextGame() {
        Run run = yomi.json("--game tictactoe --games 2", "giveup", "giveup");
        assertThat(run.each("start", "play")).containsExactly("o", "x");
        assertThat(run.each("end", "outcome")).containsExactly("x", "o");
    }

    @Test
    void undoReturnsToYourLastTurn() {
        Run run = yomi.json("--game tictactoe --play x --seed a", "undo", "a2", "undo", "a2");
        assertThat(run.each("refused", "reason")).containsExactly("nothing-to-undo");
        assertThat(run.each("move", "mark")).containsExactly("o", "x", "o", "x", "o");
    }

    @Test
    void aPersonsHintComesInTwoStepsAndABotsAtOnce() {
        assertThat(yomi.run("--secret 4567", "0123", "hint").out())
                .contains("360 secrets")
                .doesNotContain("Best guess");
        assertThat(yomi.run("--secret 4567", "0123", "hint", "hint").out())
                .contains("Best guess", "3.99 on average (proved)");
        assertThat(yomi.json("--secret 4567", "0123", "hint").each("hint", "total"))
                .containsExactly("1435");
    }

    @Test
    void aSetterCorrectsAConflictWithUndo() {
        Run run = yomi.json("--mode setter", "0 0", "0 0", "0 0", "undo", "undo", "4H0B");
        assertThat(run.each("refused", "reason")).containsAnyOf("conflicting-clues");
        assertThat(run.each("event")).containsSequence("undo", "guess", "prompt");
        assertThat(run.events("end").get(0).fields())
                .containsAllEntriesOf(Map.of("outcome", "solved", "secret", "0123", "guesses", 1));
    }

    @ParameterizedTest
    @CsvSource({"5678 0987,1", "0987 1234,2", "5678 1234,draw", "0987 0987 0986 0986,draw", "0987 giveup,1"})
    void theSecondSideOfADuelGetsItsLastTurn(String guesses, String outcome) {
        Run run = yomi.json("--mode duel --vs human --tries 2", ("1234 5678 " + guesses).split(" "));
        assertThat(run.each("prompt", "expects")).startsWith("secret", "secret", "guess", "guess");
        assertThat(run.each("score", "player")).startsWith("1");
        assertThat(run.each("end", "outcome")).containsExactly(outcome);
    }

    @Test
    void twoPeoplesSecretsStayOutOfTheTranscript() {
        assertThat(yomi.run("--mode duel --vs human", "1234", "5678", "0987", "board")
                        .out())
                .doesNotContain("1234", "5678");
    }

    @ParameterizedTest
    @CsvSource({
        "1 1 3,hitblow solo",
        "1 setter mastermind,hitblow setter",
        "hitblow 3 best 1,hitblow duel",
        "2 back ２ human 2,tictactoe versus",
        "stats history daily,hitblow solo",
        "1 earlier 2,hitblow solo"
    })
    void theMenuReachesEveryKindOfGame(String answers, String kind) {
        yomi.run("", (answers + " giveup").split(" "));
        JsonObject game = yomi.json("history").only();
        assertThat(game.string("game") + " " + game.string("mode")).isEqualTo(kind);
    }
}
