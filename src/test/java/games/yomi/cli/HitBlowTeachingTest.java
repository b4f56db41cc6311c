package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.json.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitBlowTeachingTest extends InProcess {
    @Test
    void explainGivesOneObjectForEachFact() {
        Run run = yomi.json("explain 0123=0,0 4012=1,0");

        assertThat(run.each("step")).containsExactly("1", "2", "3", "4", "5");
        assertThat(run.objects().get(0).fields())
                .containsOnlyKeys("step", "digit", "holds", "technique", "clues", "steps", "text");
        assertThat(run.objects().get(4).fields())
                .containsAllEntriesOf(Map.of(
                        "digit", "4", "place", 1, "holds", true, "clues", List.of(2), "steps", List.of(1, 2, 3)));
    }

    @Test
    void aBatchNamesTheLineOfEachStepAndGoesOnAfterABadOne() {
        String[] lines = {"0123=0,0", "0123=1,1", "0123=3,1", "0123=0,1"};
        Run run = yomi.json("explain -", lines);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.each("line")).containsExactly("1", "1", "1", "1", "3", "4", "4", "4", "4");
        assertThat(yomi.run("explain -", lines).out()).hasLineCount(3);
    }

    @Test
    void whySkipsWhatIsNotedWritesTheRestAndCountsAsAHint() {
        Run run = yomi.json("--secret 4567", "why", "0123", "note 0123 out", "why", "4012", "why", "why");

        assertThat(run.each("refused", "reason")).containsExactly("nothing-proved", "all-noted", "all-noted");
        assertThat(run.each("why", "facts")).containsExactly("[{digit=4, place=1, holds=true}]");
        assertThat(run.each("why", "clues")).containsExactly("[1, 2]");

        Run resumed = yomi.json("resume", "why", "4567");
        assertThat(resumed.each("refused", "reason")).containsExactly("all-noted");
        assertThat(resumed.each("end", "hints")).containsExactly("1");
    }

    @Test
    void whyDoesNotSeemToConfirmANoteThatNothingProves() {
        assertThat(yomi.json("--secret 4567", "note 9 in", "why").each("refused", "reason"))
                .containsExactly("nothing-proved");
    }

    @Test
    void whyWorksInLettersAndWaitsForADuelsSecrets() {
        assertThat(yomi.json("--rules colours --secret WWPP", "rrgg", "why").each("why", "text"))
                .containsExactly("RRGG has no right letter, so R and G are out.");
        assertThat(yomi.json("--mode duel", "why").each("refused", "reason")).containsExactly("no-hint-yet");
        assertThat(yomi.json("--mode setter", "why").events("why")).isEmpty();
    }

    @Test
    void aReviewGivesReasonsAccuracyAndTheLastFewSecrets() {
        yomi.json("--secret 4719", "0123", "4567", "0189", "4781", "4719");
        List<JsonObject> review = yomi.json("review").objects();

        assertThat(review)
                .allMatch(guess -> guess.has("why") != guess.string("grade").equals("best"));
        assertThat(review).allMatch(guess -> guess.has("secrets") == (guess.integer("candidates") <= 10));
        assertThat(review.get(2).string("why")).startsWith("0189 could leave 112 of the 288 secrets");
        assertThat(review.get(2).number("accuracy")).isLessThan(review.get(1).number("accuracy"));
        assertThat(yomi.json("stats").only().number("accuracy"))
                .isEqualTo(review.get(0).number("gameAccuracy"));
        assertThat(yomi.run("review").out()).contains("gamble").doesNotContain("cost 0.00");
    }

    @Test
    void theComputersGuessesAreNotThePersons() {
        yomi.json("--mode setter", "4 0");

        assertThat(yomi.json("stats").only().has("accuracy")).isFalse();
        assertThat(yomi.run("review").out()).contains("Computer: ");
    }

    @Test
    void aMistakeComesBackUntilItIsPutRightWithoutHelp() {
        yomi.json("--secret 4567", "0123", "3210", "giveup");

        Run failed = yomi.json("practice", "2301");
        assertThat(failed.each("start", "clues")).containsExactly("[0123=0,0]");
        assertThat(failed.each("grade", "grade")).containsExactly("blunder");
        assertThat(failed.each("end", "outcome")).containsExactly("failed");
        assertThat(failed.out()).doesNotContain("4567");

        String best = failed.each("grade", "best").get(0);
        assertThat(yomi.json("practice", "why", best).each("end", "outcome")).containsExactly("solved");
        assertThat(yomi.json("practice", best).each("end", "outcome")).containsExactly("solved");
        assertThat(yomi.json("practice").events("start")).isEmpty();
        assertThat(yomi.json("stats").only().integer("played")).isEqualTo(1);
    }

    @Test
    void anExerciseKeepsItsDeadline() {
        yomi.json("--secret 4567 --tries 2", "0123", "4456");
        Run run = yomi.json("practice", "9876");

        assertThat(run.each("start", "triesLeft")).containsExactly("1");
        assertThat(run.each("end", "outcome")).containsExactly("solved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--level easy", "--rules colours --tries 2 --hard"})
    void aPuzzleTakesOneAnswerAndSavesNoGame(String flags) throws IOException {
        String puzzle = "puzzle --seed a " + flags;
        JsonObject start = yomi.json(puzzle).events("start").get(0);
        String wrong = start.strings("clues").get(0).substring(0, 4);
        Run failed = yomi.json(puzzle, wrong);
        String secret = failed.each("end", "secret").get(0);

        assertThat(failed.each("end", "outcome")).containsExactly("failed");
        assertThat(yomi.run(puzzle, wrong).out()).contains(wrong + " breaks clue 1");
        assertThat(yomi.json(puzzle, "why", secret).each("end", "outcome")).containsExactly("solved");
        assertThat(yomi.savedFiles()).isEmpty();
    }

    @Test
    void aSeedFixesAWholeSeriesOfPuzzles() {
        List<String> clues = yomi.json("puzzle --seed a --games 2", "giveup").each("start", "clues");

        assertThat(clues).hasSize(2).doesNotHaveDuplicates();
        assertThat(yomi.json("puzzle --seed a --games 2", "giveup").each("start", "clues"))
                .isEqualTo(clues);
    }

    @Test
    void aPuzzleTellsItsTrueLevel() {
        assertThat(yomi.json("puzzle --digits 1 --symbols 2 --level hard").each("start", "level"))
                .containsExactly("easy");
    }
}
