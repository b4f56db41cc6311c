package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reviews of games played elsewhere, and help with them turn by turn. */
class ElsewhereTest extends InProcess {
    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void theRowsOfAGameAndOfItsReviewGiveTheSameReview(String language) {
        String played = yomi.run("--digits 3 --secret 042 --lang " + language, "682", "614", "042")
                .out();
        String reviewed = yomi.run("review --lang " + language).out();
        Run saved = yomi.json("review");
        for (String printed : List.of(played, reviewed)) {
            List<String> rows = printed.lines()
                    .filter(line -> line.matches(" *\\d\\.? .*HIT=.*"))
                    .distinct()
                    .toList();
            assertThat(yomi.json("review " + String.join(" ", rows))).isEqualTo(saved);
        }
        assertThat(saved.each("guess")).containsExactly("682", "614", "042");
    }

    @Test
    void anUnfinishedGameIsReviewedAndNothingIsKept() {
        assertThat(yomi.json("review 012=0,1 012=0,1").each("grade")).containsExactly("best", "blunder");
        assertThat(yomi.json("review b2 b1").each("grade")).containsExactly("best", "blunder");
        assertThat(yomi.json("review b2").each("cell")).containsExactly("b2");
        assertThat(yomi.json("review --size 3 5").each("cell")).containsExactly("b2");
        assertThat(yomi.data()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        012=3,0 013=2,0                      | Guess 1 found the secret
        --tries 1 012=0,0 345=1,0            | --tries 0
        --hard 012=0,0 013=0,1               | hard rule
        0123=0,0 4567=0,0                    | 0123=0,0 4567=0,0
        xo. .x. ..o                          | order of its moves
        a1 a2 b1 b2 c1 c2                    | 〇 won
        234567                               | no game 234567
        """)
    void aGameThatCannotHaveBeenPlayedIsRefused(String arguments, String message) {
        Run run = yomi.run("review " + arguments);
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void assistAdvisesAfterEachClue() throws IOException {
        Run run = yomi.json("--mode assist --digits 3", "682 1A0B", "614=0,1", "042 3 hits");
        assertThat(run.each("event"))
                .containsExactly(
                        "start", "prompt", "score", "hint", "prompt", "score", "hint", "prompt", "score", "end");
        assertThat(run.each("prompt", "expects")).containsOnly("clue");
        assertThat(run.events("hint").get(1).fields())
                .containsAllEntriesOf(yomi.json("solve 682=1,0 614=0,1").only().fields());
        assertThat(run.each("end", "secret")).containsExactly("042");
        assertThat(yomi.savedFiles()).isEmpty();
    }

    @Test
    void assistTellsAPersonWhatIsProved() {
        assertThat(yomi.run("--mode assist --digits 3", "682 1 0", "614 0 1", "206 0 2")
                        .out())
                .contains(
                        "Proved: 6 out; 1st not 2 8; 2nd not 1 2; 3rd not 4 8.",
                        "30 secrets still fit",
                        "Proved: 0 2 4 in; 1 3 5 6 7 8 9 out; 1st is 0; 2nd is 4; 3rd is 2.");
    }

    @Test
    void aGuessAloneIsGradedAndNotPlayed() {
        Run run = yomi.json("--mode assist --digits 3", "012=0,0", "0 1 2", "note 3 in", "345=1,0");
        assertThat(run.each("grade", "grade")).containsExactly("blunder");
        assertThat(run.each("score", "guess")).containsExactly("012", "345");
        assertThat(run.events("hint")).hasSize(2);
    }

    @Test
    void anImpossibleScoreIsRefusedAndAnEarlierOneTakenBack() {
        Run run = yomi.json("--mode assist", "0123 0 0", "4567 0 0", "undo", "4567 0 0", "undo", "undo");
        assertThat(run.each("refused", "reason")).containsExactly("conflicting-clues", "nothing-to-undo");
        assertThat(run.each("refused", "message").get(0)).contains("0123=0,0 4567=0,0");
        assertThat(run.each("undo", "guess")).containsExactly("0123", "4567");
    }

    @ParameterizedTest
    @CsvSource({"accuracy,1e999", "accuracy,900", "cost,1e999", "luck,-1e999"})
    void aGradeThatCannotBeRightIsMadeAgain(String field, String value) throws IOException {
        yomi.run("--digits 2 --secret 12", "34", "12");
        Run before = yomi.json("stats");
        Path log = yomi.data().resolve("training.jsonl");
        Files.writeString(log, Files.readString(log).replaceFirst("(\"" + field + "\":)[^,]*", "$1" + value));
        assertThat(yomi.json("stats")).isEqualTo(before);
    }
}
