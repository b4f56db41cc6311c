package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import games.yomi.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest extends InProcess {
    @Test
    void provesTheBestGuess() {
        assertThat(yomi.json("solve --game hitblow 0123=0,0").only().fields())
                .containsAllEntriesOf(Map.of("candidates", 360, "exact", true, "total", 1435));
        assertThat(yomi.json("solve --game hitblow 4089=0,0").only().integer("candidates"))
                .isEqualTo(360);
    }

    @Test
    void anEstimateHasNoTotal() {
        assertThat(yomi.json("solve --digits 5 --effort quick").only().fields())
                .containsEntry("exact", false)
                .doesNotContainKey("total");
        assertThat(yomi.run("solve --digits 5 --effort quick").out()).contains("an estimate");
    }

    @Test
    void namesOnlyTheCluesThatConflict() {
        Run run = yomi.run("solve --game hitblow 0123=0,0 8899=1,0 4567=0,0");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("0123=0,0 4567=0,0").doesNotContain("8899");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--game hitblow 0123=4,0",
                "--game hitblow 0123=3,1",
                "--game hitblow 0123=9,9",
                "--game hitblow 0123",
                "--game tictactoe 1 4 2 5 3",
                "--game tictactoe b2 b2",
                "--game tictactoe 1,2"
            })
    void finishedAndImpossiblePositionsAreBadInput(String arguments) {
        assertThat(yomi.json("solve " + arguments))
                .extracting(Run::status, Run::out)
                .containsExactly(2, "");
    }

    @Test
    void answersOppositeCornersWithAnEdge() {
        JsonObject answer = yomi.json("solve --game tictactoe a1 b2 c3").only();
        assertThat(answer.string("value")).isEqualTo("draw");
        assertThat(answer.string("move")).isIn("b1", "a2", "c2", "b3");
    }

    @Test
    void aBatchGetsOneLineForEachPosition() {
        assertThat(yomi.run("solve --game tictactoe -", "b2", "B2,b1", "あ１、ｂ２")
                        .out()
                        .lines())
                .hasSize(3);
    }

    @Test
    void theWrittenStrategyFindsEverySecret() throws IOException {
        Path file = home.resolve("strategy.txt");
        assertThat(yomi.json("strategy --rules numeron --out " + file).only().fields())
                .containsAllEntriesOf(Map.of("secrets", 720, "total", 3575, "optimal", true));
        List<List<String>> games = Files.readAllLines(file).stream()
                .map(line -> List.of(line.split(" ")))
                .toList();
        assertThat(games.stream().map(Lists::last).distinct()).hasSize(720);
        assertThat(games.stream().mapToInt(List::size).sum()).isEqualTo(3575);
    }

    @Test
    void anUnwritableFileFailsByName() {
        Run run = yomi.run("strategy --out " + home.resolve("missing/strategy.txt"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("strategy.txt", "no such folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        682=1,0 614=0,1 206=0,2 738=0,0 780=0,1 | guess | 042
        0123 HIT=0 BLOW=0                       | total | 1435
        --rules colours RGBY 4W GRYB 2B2W       | candidates | 4
        1. a1 b2 2. a2                          | move  | a3
        oo./xx./...                             | move  | c1
        --play x oo./xx./...                    | move  | c2
        xx./o../...                             | move  | c1
        --play x x../.../...                    | value | win
        """)
    void worksOutTheGameAndWhoMoves(String arguments, String field, String value) {
        assertThat(yomi.json("solve " + arguments).each(field)).containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a1 a2 b1 b2 c1            | 〇 won
        xxx/oo./...               | ✕ won
        oxo/oxx/xoo               | a draw
        0123 2B                   | 0H2B for blows, or 2H0B
        --rules moo 682=1,0       | has 4 digits
        --rules colours RGXY=1,0  | "X" is not in play
        --play o b2               | ✕ is to move
        """)
    void saysWhyThereIsNoAdvice(String arguments, String message) {
        assertThat(yomi.run("solve " + arguments).err()).contains(message);
    }
}
