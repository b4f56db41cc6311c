package games.yomi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Names;
import games.yomi.screen.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recorded games. After changing a screen on purpose, record again with {@code -Dyomi.record}, and read the diff. */
class TranscriptTest extends InProcess {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        solo      | --secret 4719                      | help rules 0123 123 4567 hint hint 0189 4781 4719
        setter    | --mode setter --rules numeron      | 3,1 0,0 undo 0,1 giveup
        duel      | --mode duel --vs human --digits 3  | 123 456 450 987 456 123
        tictactoe | --game tictactoe --vs human        | rules b2 b1 hint b2 a1 c3 a3 a2 c1
        large     | --size 8x5 --line 3 --vs human     | d3 h5 e3 undo e4 a1 c2
        menu      | --vs easy --seed a                 | 7 2 1 1 b2 giveup
        """)
    void playsAsRecorded(String name, String flags, String lines) throws IOException {
        for (Language language : Language.values()) {
            yomi = new Yomi(home.resolve(Names.of(language)));
            yomi.variables.put("LANG", Names.of(language));
            String played = yomi.run(flags, lines.split(" ")).out();
            String id = yomi.json("history").only().string("id");
            String transcript = Stream.of("review", "history", "stats")
                    .map(command ->
                            "\n$ yomi " + command + "\n" + yomi.run(command).out())
                    .collect(joining("", "$ yomi " + flags + "\n" + played, ""))
                    .replace(id, "GAMEID");
            Path file = Path.of("src/test/resources/transcripts", name + "." + Names.of(language) + ".txt");
            if (Boolean.getBoolean("yomi.record")) {
                Files.writeString(file, transcript);
            }
            assertThat(transcript).isEqualTo(Files.readString(file));
        }
    }
}
