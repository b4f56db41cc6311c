package games.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeTest extends InProcess {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --game hitblow 1234 2537          | {"hits":1,"blows":1}
        1234 vs 2537                      | {"hits":1,"blows":1}
        1234->2537                        | {"hits":1,"blows":1}
        secret=1234,guess=2537            | {"hits":1,"blows":1}
        682/042                           | {"hits":1,"blows":0}
        [1,2,3,4] [2,5,3,7]               | {"hits":1,"blows":1}
        --rules colours rgby RGWB         | {"hits":2,"blows":1}
        XO..X...X                         | {"outcome":"x"}
        --game hitblow 12345 54321        | {"hits":1,"blows":4}
        --rules mastermind 1122 1213      | {"hits":1,"blows":2}
        --game hitblow ０３９５ 3,9,5,0     | {"hits":0,"blows":4}
        --game tictactoe ooo/xx./...      | {"outcome":"o"}
        --game tictactoe XXX/.../...      | {"outcome":"x"}
        --game tictactoe oxo/oxx/xoo      | {"outcome":"draw"}
        --game tictactoe ooo./..../..../.... | {"outcome":"undecided"}
        --line 3 ooo./..../..../....      | {"outcome":"o"}
        """)
    void answers(String arguments, String json) {
        assertThat(yomi.json("judge " + arguments)).isEqualTo(new Run(0, json + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --game hitblow 1123 0111     | --repeats
        123.0 1234                   | decimal point
        --game hitblow 1234 123      | has 4 digits
        --game hitblow 1234          | a secret and a guess
        --game tictactoe ooo/xxx/... | Both marks
        --game tictactoe ooo/xx/...  | differ in length
        --game tictactoe oo/xx       | 3 to 8
        --game tictactoe oq./.../... | "q" is not a mark
        --size 4 ooo/xx./...         | --size says 4
        """)
    void refuses(String arguments, String message) {
        Run run = yomi.run("judge " + arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    @Test
    void aBadLineIsNumberedAndTheRestAreAnswered() {
        Run run = yomi.json("judge --game hitblow -", "1234 2537", "", "oops", "x".repeat(5000), "1234 4321");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.each("line")).containsExactly("null", "3", "4", "null");
        assertThat(run.each("blows")).containsExactly("1", "null", "null", "4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF1234 2537\r\n\r\n0395 3950\r\n",
                "1234\t2537\r0395\t3950",
                "\"1234\",\"2537\"\n,\n0395;3950\n",
                " １２３４　２５３７ \n0,3,9,5 3,9,5,0"
            })
    void aBatchSavedAnyOrdinaryWayGivesTheSameAnswers(String file) {
        assertThat(yomi.run("judge --game hitblow -", file.getBytes(UTF_8)))
                .isEqualTo(new Run(0, "HIT=1 BLOW=1\nHIT=0 BLOW=4\n", ""));
    }

    @Test
    void eachLineOfABatchShowsItsOwnGameAndLength() {
        assertThat(yomi.run("judge -", "1234 2537", "XX X/OO O/X OX/ OXO", "x x x/o o ./. . .", "12 21")
                        .out())
                .isEqualTo("HIT=1 BLOW=1\nUndecided\n✕ wins\nHIT=0 BLOW=2\n");
    }
}
