package games.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.json.Json;
import games.yomi.store.GameFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGamesTest extends InProcess {
    @Test
    void resumeRepeatsTheEventsAndGoesOn() {
        yomi.json("--secret 1234", "2537", "hint", "quit");
        Run run = yomi.json("resume", "1234");
        assertThat(run.each("event")).containsExactly("start", "score", "prompt", "score", "end");
        assertThat(yomi.json("history").each("finished")).containsExactly("true");
        assertThat(yomi.json("resume").status()).isEqualTo(2);
    }

    @Test
    void resumeAsksTheSetterAboutTheSameGuess() {
        List<String> asked = yomi.json("--mode setter", "1 1").each("guess", "guess");
        assertThat(yomi.json("resume").each("guess", "guess")).hasSize(2).isEqualTo(asked);
    }

    @Test
    void resumeTakesTheLatestUnlessToldOtherwise() {
        yomi.json("--secret 1234", "5678");
        yomi.json("--game tictactoe", "b2");
        yomi.json("--secret 1234", "1234");
        List<String> ids = yomi.json("history").each("id");
        assertThat(yomi.json("resume").each("start", "game")).containsExactly("tictactoe");
        assertThat(yomi.json("resume --game hitblow").each("start", "game")).containsExactly("hitblow");
        assertThat(yomi.json("resume " + ids.get(2).toUpperCase(Locale.ROOT)).each("score", "guess"))
                .containsExactly("5678");
        assertThat(yomi.json("resume " + ids.get(0)).err()).contains("is finished");
    }

    @Test
    void anUnfinishedSecretIsNeverShown() {
        yomi.json("--secret 8642", "1357");
        String id = yomi.json("history").only().string("id");
        for (Run run :
                List.of(yomi.run("history"), yomi.json("history"), yomi.run("review " + id), yomi.json("stats"))) {
            assertThat((run.out() + run.err()).replace(id, "")).doesNotContain("8642");
        }
    }

    @Test
    void someGamesAreNotKept() throws IOException {
        yomi.run("--secret 1234", "help", "quit");
        yomi.run("--play x", "quit");
        yomi.run("--secret 1234 --no-save", "1234");
        assertThat(yomi.savedFiles()).isEmpty();
        yomi.variables.remove("YOMI_DATA_DIR");
        yomi.json("--secret 1234", "1234");
        assertThat(yomi.json("history").out()).isEmpty();
        yomi.run("--secret 1234", "1234");
        assertThat(yomi.json("history").objects()).hasSize(1);
    }

    @Test
    void onlyTheOwnerCanReadAGame() throws IOException {
        yomi.run("--secret 1234", "5678");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(yomi.savedFiles().get(0))))
                .isEqualTo("rw-------");
    }

    @Test
    void aFailureToSaveIsToldOnceAndPlayGoesOn() throws IOException {
        Files.writeString(yomi.data(), "a file where the folder should be");
        Run run = yomi.json("--secret 1234 --games 2", "5678", "1234", "1234");
        assertThat(run.err()).hasLineCount(1).contains("cannot save");
        assertThat(run.each("end", "outcome")).containsExactly("solved", "solved");
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (?s)"actions.*  | ''             | damaged
        "format" : 1    | "format" : 3   | newer
        move 5678       | move 56789     | damaged
        "hitblow"       | "chess"        | damaged
        "digits" : 4    | "digits" : "4" | damaged
        2027-           | +999999999-    | damaged
        """)
    void aBadFileIsNamedAndLeftAloneAndOthersStillWork(String pattern, String replacement, String message)
            throws IOException {
        yomi.json("--secret 1234", "5678");
        Path file = yomi.savedFiles().get(0);
        yomi.json("--game tictactoe", "b2");
        String spoilt = Files.readString(file).replaceFirst(pattern, replacement);
        Files.writeString(file, spoilt);
        Run history = yomi.json("history");
        assertThat(history.err()).contains(file.toString(), message);
        assertThat(history.each("game")).containsExactly("tictactoe");
        assertThat(yomi.json("resume", "giveup").each("end", "outcome")).containsExactly("x");
        assertThat(yomi.json("resume " + new GameFile(file).id(), "1234").status())
                .isEqualTo(2);
        assertThat(file).hasContent(spoilt);
    }

    @Test
    void anIdInBothFoldersIsOneFinishedGameAndNeitherFileIsLost() throws IOException {
        yomi.json("--secret 1234", "5678");
        Path early = yomi.savedFiles().get(0);
        String synced = Files.readString(early);
        yomi.json("resume", "1234");
        Files.writeString(early, synced);

        assertThat(yomi.json("history").each("finished")).containsExactly("true");
        assertThat(yomi.json("review " + new GameFile(early).id()).objects()).hasSize(2);
        assertThat(yomi.json("resume", "1234").err()).contains("no unfinished game");
        assertThat(yomi.json("stats").each("played")).containsExactly("1");
        assertThat(yomi.savedFiles()).hasSize(2);
        assertThat(early).hasContent(synced);
    }

    @Test
    void impossibleScoresGetTheSameWarningEverywhere() throws IOException {
        yomi.json("--mode setter", "0 0", "0 3", "giveup");
        Path file = yomi.savedFiles().get(0);
        Files.writeString(
                file, Files.readString(file).replaceFirst("move \\d{4}\", \"move 0,3", "move 4567\", \"move 0,0"));

        for (String command : List.of("history", "stats", "review")) {
            Run run = yomi.json(command);
            assertThat(run.err()).contains(file + " is damaged");
            assertThat(run.out()).isEmpty();
        }
    }

    @Test
    void anOversizedFileIsRefusedByName() throws IOException {
        yomi.json("--secret 1234", "5678");
        Path file = Files.writeString(yomi.savedFiles().get(0), " ".repeat(1_000_000), StandardOpenOption.APPEND);
        assertThat(yomi.run("history").err()).contains(file.toString(), "1,000,000 bytes");
    }

    @Test
    void aGarbledFileNeverCrashes() throws IOException {
        yomi.json("--mode setter --rules numeron", "0 1", "undo", "1 1", "hint");
        Path file = yomi.savedFiles().get(0);
        byte[] sound = Files.readAllBytes(file);
        Random random = new Random(8);
        for (int round = 0; round < 300; round++) {
            byte[] garbled = sound.clone();
            garbled[random.nextInt(sound.length)] =
                    (byte) (round % 2 == 0 ? random.nextInt() : '0' + random.nextInt(10));
            Files.write(file, garbled);
            assertThat(yomi.json("history").status()).isZero();
            assertThat(yomi.json("resume --no-save").status())
                    .as(new String(garbled, UTF_8))
                    .isIn(0, 2);
        }
    }

    /** These files were written by the first release of their format and must never be edited. */
    @ParameterizedTest
    @CsvSource({
        "1,finished/solo,won",
        "1,finished/daily,lost",
        "1,finished/setter,lost",
        "1,finished/duel-computer,lost",
        "1,finished/duel-human,drawn",
        "1,finished/tictactoe-human,won",
        "1,unfinished/tictactoe-computer,null",
        "1,unfinished/solo-custom,null",
        "2,finished/colours,won",
        "2,finished/hard-rule,won",
        "2,finished/level-hard,lost",
        "2,unfinished/notes,null"
    })
    void everyFormatStillOpens(int format, String sample, String result) throws IOException {
        Path file = yomi.data().resolve(sample + ".json");
        Files.createDirectories(file.getParent());
        Files.copy(Path.of("src/test/resources/format-" + format, sample + ".json"), file);
        assertThat(yomi.json("history").each("result")).containsExactly(result);
        Run opened = yomi.json(sample.startsWith("finished") ? "review" : "resume");
        assertThat(opened).extracting(Run::status, Run::err).containsExactly(0, "");
        assertThat(opened.objects()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "--secret 1234,5678,1",
        "--secret 1234,note 5 out,2",
        "--hard,5678,2",
        "--alphabet 012345,0123,2",
        "--size 3 --vs hard,b2,2"
    })
    void aGameIsFormatTwoOnlyIfFormatOneCannotHoldIt(String flags, String line, int format) throws IOException {
        yomi.json(flags, line);
        assertThat(Json.parse(Files.readAllBytes(yomi.savedFiles().get(0))).integer("format"))
                .isEqualTo(format);
    }
}
