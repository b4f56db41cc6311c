package games.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypingTest extends InProcess {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "０１２３\n",
                " 0 1 2 3 \n",
                "0,1,2,3\n",
                "0.1.2.3\n",
                "[0, 1, 2, 3]\n",
                "01 23\n",
                "0123\r\n",
                "0123",
                "\n\n0-1-2-3\n",
                "\uFEFF0123\n",
                "０、１、２、３\n",
                "0\t1\t2\t3\n"
            })
    void anyOrdinaryWayOfTypingAGuessIsTheSame(String input) {
        Run run = yomi.run("--secret 0123 --json", input.getBytes(UTF_8));
        assertThat(run.each("event")).containsExactly("start", "prompt", "score", "end");
    }

    @ParameterizedTest
    @CsvSource({"Ｂ２,b2", "B2,b2", "b 2,b2", "2b,b2", "あ１,a1", "え３,e3"})
    void anyOrdinaryWayOfTypingACellIsTheSame(String typed, String cell) {
        assertThat(yomi.json("--size 5 --vs human", typed).each("move", "cell")).containsExactly(cell);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --rules moo        | -123  | negative-number    | minus
        --rules moo        | 1a23  | not-a-digit        | "a"
            --rules moo        | answer | unknown-command   | help
            --rules moo        | こたえ | unknown-command    | help
            --size 3           | centre | unknown-command   | help
            --rules colours    | xgby  | not-a-symbol       | "X"
            --rules colours    | rgb   | wrong-length       | has 3
            --rules colours    | answer | unknown-command   | help
            --rules moo        | note 3 | not-a-note        | note 0 out
            --rules moo        | note 3 at 5 | not-a-place  | 1 to 4
        --rules moo        | 123.0 | decimal-point      | 1.2.3.4
        --rules moo        | 12.34 | decimal-point      | 1.2.3.4
        --rules moo        | 10²4  | not-a-digit        | "²"
        --rules moo        | ㉑34  | not-a-digit        | "㉑"
        --mode setter      | 2B    | ambiguous-score    | 2H0B
        --mode assist      | 0123 3 1 | impossible-score | HIT=3 BLOW=1
        --mode assist      | 012 1H1B | wrong-length    | has 3
        --mode assist      | 0123 1H 4567 1H | not-one-clue | each line
        --mode assist      | answer | unknown-command   | help
        --rules moo        | 123   | wrong-length       | has 3
        --rules moo        | 12345 | wrong-length       | has 5
        --rules moo        | 1123  | repeated-digit     | 1 is
        --rules mastermind | 1237  | digit-out-of-range | 7
        --rules moo        | あ123  | kana               | 半角
        --rules moo        | !!    | not-a-digit        | "!"
        --rules moo        | \\    | not-a-digit        | "\\"
        --rules moo        | hint 2 | unknown-command   | Did you mean hint?
        --rules moo        | /help | unknown-command    | Did you mean help?
        --rules moo        | ヒント2 | unknown-command   | Did you mean hint?
        --rules moo        | it's{0} | not-a-digit      | "i"
        --rules moo        | it's{} | unknown-command   | "it's{}" is not
        --rules moo        | コーチ | unknown-command    | "コーチ" is not
        --rules moo        | メニュー | unknown-command   | does not apply here
        --size 3           | note 1 out | unknown-command | does not apply here
        --size 3           | メモ 1 なし | unknown-command | does not apply here
        --mode duel        | note 1 out | no-hint-yet   | secrets
        --rules colours    | rgbyy | wrong-length       | 4 letters
        --size 3           | why not | unknown-command  | Did you mean why?
        --size 3           | review | unknown-command   | does not apply here
        --rules moo        | hnit  | unknown-command    | hint
        --rules moo        | undo  | no-undo            | taken back
        --size 3           | 待った | nothing-to-undo    | nothing
        --size 3           | d1    | off-board          | d1
        --size 3           | a0    | off-board          | a0
        --size 3           | 1,2   | ambiguous-cell     | b2
        --size 3           | １、２ | ambiguous-cell     | b2
        --size 3           | か１   | kana               | 半角
        --size 4           | 5     | not-a-cell         | d4
        --mode setter      | 3 1   | impossible-score   | HIT=3 BLOW=1
        --mode setter      | 12    | not-a-score        | 1H2B
        --mode duel        | 1123  | repeated-digit     | 1 is
        --mode duel --vs human | 1123 | secret-repeats | all differ
        --mode duel        | hint  | no-hint-yet        | secrets
        """)
    void aRefusalNamesItsCauseAndChangesNothing(String flags, String typed, String reason, String message)
            throws IOException {
        Run run = yomi.json(flags, typed);
        assertThat(run.each("refused", "reason")).containsExactly(reason);
        assertThat(run.each("refused", "message").get(0)).contains(message);
        assertThat(run.each("event")).endsWith("prompt", "refused", "prompt");
        assertThat(yomi.savedFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ルール", "ﾙｰﾙ"})
    void aPipeEchoesALongVowelAsOne(String typed) {
        assertThat(yomi.run("--size 3 --lang ja", typed).out()).contains("> ルール\n〇 が先手で");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --secret 1123             | add --repeats.
        solve 1123=4,0            | add --repeats.
        review 1123=1,0 1111=2,0  | add --repeats.
        solve 1111=1,1            | HIT=1 BLOW=1.
        solve 1111111111=2,0      | HIT=2 BLOW=0.
        judge -O-/XOX/-O-         | starts with a dash.
        """)
    void aCommandLineThatCouldBeMendedIsToldHow(String command, String ending) {
        Run run = yomi.run(command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).endsWith(ending + "\n");
    }

    @Test
    void aListOfDigitsWithSpacesShowsItsGame() {
        assertThat(yomi.run("judge -", "[1, 2, 3, 4] [2, 5, 3, 7]").out()).isEqualTo("HIT=1 BLOW=1\n");
        assertThat(yomi.json("solve -", "[1, 2, 3, 4] (1, 1)").each("candidates"))
                .containsExactly("720");
    }

    @Test
    void aRepeatedMoveCostsNoTurn() {
        Run guesses = yomi.json("--secret 1234 --tries 2", "5678", "5678", "1234");
        assertThat(guesses.each("refused", "reason")).containsExactly("already-guessed");
        assertThat(guesses.each("end", "guesses")).containsExactly("2");
        Run cells = yomi.json("--game tictactoe --vs human", "5", "b2", "1");
        assertThat(cells.each("refused", "reason")).containsExactly("occupied");
        assertThat(cells.each("move", "mark")).containsExactly("o", "x");
    }

    @Test
    void commandsHaveJapaneseNames() {
        Run run = yomi.json("--game tictactoe", "？", "ルール", "b2", "ヒント", "待った", "降参");
        assertThat(run.each("event")).containsSubsequence("info", "info", "move", "move", "hint", "undo", "end");
        assertThat(yomi.json("--game tictactoe", "終了", "b2").events("move")).isEmpty();
    }

    @Test
    void aLongLineGetsOneShortRefusal() {
        Run run = yomi.run("--secret 1234", "1".repeat(100_000), "1234");
        assertThat(run.out())
                .containsOnlyOnce("over 1,000")
                .contains("Correct!")
                .hasSizeLessThan(1000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--digits 3 --symbols 4",
                "--digits 3 --mode setter",
                "--digits 2 --mode duel",
                "--digits 2 --mode assist",
                "judge -",
                "--size 3",
                "--size 8 --vs human",
                "judge --game hitblow -",
                "judge --game tictactoe -",
                "solve --digits 2 -",
                "solve --size 3 -"
            })
    void randomInputNeverCrashesOrReachesTheTerminalRaw(String command) {
        Random random = new Random(command.hashCode());
        List<String> pieces = List.of(
                "0", "1", "2", "3", "12", "a", "b", "o", "x", ".", "...", "/", ",", "=", " ", "-", "h", "\n", "\n",
                "\n", "\033[2J", "\u009b", "あ", "１");
        for (int round = 0; round < 20; round++) {
            byte[] bytes = new byte[2000];
            random.nextBytes(bytes);
            byte[] nearMisses = random.ints(1000, 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining())
                    .getBytes(UTF_8);
            Run run = yomi.run(
                    command + (command.endsWith("-") ? "" : " --no-save"), round % 2 == 0 ? bytes : nearMisses);
            assertThat(run.status()).as(run.err()).isIn(0, 2);
            assertThat((run.out() + run.err()).replace("\n", "").chars()).noneMatch(Character::isISOControl);
        }
    }

    @Test
    void aScoreMayFollowTheGuessThatItIsForAndNoOther() {
        Run run = yomi.json("--mode setter", "4567 1A2B", "1  0123  HIT=1 BLOW=2");
        assertThat(run.each("refused", "reason")).containsExactly("not-a-score");
        assertThat(run.each("score", "blows")).containsExactly("2");
    }
}
