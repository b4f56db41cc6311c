package games.yomi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.yomi.game.Lists;
import games.yomi.screen.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;

class UsageTest extends InProcess {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --digits 5 --size 4               | --digits and --size
        --game tictactoe --digits 5       | --game tictactoe and --digits
        --game hitblow --mouse            | --mouse
        --mouse --json                    | --mouse and --json
        --game hitblow --vs easy          | --mode duel
        --daily --secret 1234             | --daily and --secret
        --daily --seed a                  | --daily and --seed
        --daily --games 2                 | --daily and --games
        --mode setter --secret 1234       | --mode solo
        --vs human --play x               | --play and --vs human
        --repeats --distinct-guesses      | never be guessed
        --digits 8 --repeats              | 100,000,000
        --secret 1123                     | 1 is repeated
        --size 9                          | 3 to 8
        --size big                        | not a size
        --size 4 --line 5                 | room for 4
        --games 0 --game hitblow          | 1 or more
        --digits five                     | whole number
        --digits                          | needs a value
        --seed --json                     | --seed needs a value
            --game chess                      | hitblow, tictactoe
            --digits 3 --digits 4             | more than once
        --vs expert                       | human, easy, normal, hard, best
        --digts 5                         | Did you mean --digits?
        histroy                           | Did you mean history?
        tictactoe                         | Did you mean --game tictactoe?
        solve --game hitblow --efort quick | Did you mean --effort?
        --zzz --lang ja                   | 使えません
        --digits x --lang ja              | 整数
        --digits 5 solve                  | goes after it
        --json                            | Choose a game
        judge 1 2                         | Choose a game
        solve 5 1 9                       | Choose a game
        review 5                          | Choose a game
        review --digits 5 abcdef          | --digits works only with
        judge --play x ooo/xx./...        | --play
        solve                             | Choose a game
        judge --game hitblow              | Give a position
        strategy --game tictactoe         | --game hitblow
        resume                            | no unfinished game
        review                            | no finished game
        review ../../x                    | no game ../../x
        """)
    void mistakesAreNamed(String command, String message) {
        Run run = yomi.run(command);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void commonFlagsWorkOnEitherSideOfACommand() {
        assertThat(yomi.run("--game hitblow --json judge 1234 1243").only().integer("blows"))
                .isEqualTo(2);
    }

    @Test
    void anAtSignIsNotAFileName() throws IOException {
        Path file = Files.writeString(home.resolve("flags"), "a --zzz");
        assertThat(yomi.json("--game hitblow --seed @" + file).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed stats", "--seed=-hello", "--seed -hello", "--seed=--json"})
    void anyTextCanBeAValue(String flag) {
        assertThat(yomi.json("--game hitblow " + flag, "giveup").each("end", "outcome"))
                .containsExactly("failed");
    }

    @Test
    void aRelativeDataHomeIsIgnored() {
        yomi.variables.remove("YOMI_DATA_DIR");
        yomi.variables.put("XDG_DATA_HOME", "target/relative");
        yomi.run("--secret 1234", "1234");
        assertThat(home.resolve(".local/share/yomi/finished")).isNotEmptyDirectory();
    }

    @Test
    void aFolderNameThatTheSystemForbidsGetsItsCause() {
        assertThat(yomi.run("history --data-dir a\0b").err())
                .contains("cannot be the name of a folder")
                .doesNotContain("LANG");
    }

    @Test
    void theLocaleChoosesTheLanguage() {
        yomi.variables.put("LANG", "ja_JP.UTF-8");
        assertThat(yomi.run("--secret 1234", "1234").out()).contains("正解です!");
        assertThat(yomi.run("--secret 1234 --lang en", "1234").out()).contains("Correct!");
    }

    @Test
    void pipesGetColourOnlyWhenAsked() {
        assertThat(yomi.run("--game tictactoe", "b2", "hint").out()).doesNotContain("\033");
        assertThat(yomi.run("--game tictactoe --color always", "b2").out()).contains("\033[");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyCommandAndFlagHasHelp(Language language) {
        Games games = new Games(Games.builtIn());
        CommandLine whole = new Grammar(games).whole(games.messages(language, "yomi"));
        for (CommandLine command :
                Lists.append(List.copyOf(whole.getSubcommands().values()), whole)) {
            for (ArgSpec argument : command.getCommandSpec().args()) {
                assertThat(argument.description()).as(argument.toString()).isNotEmpty();
            }
            String name = command.getParent() == null ? "" : command.getCommandName();
            assertThat(yomi.run(name + " --help --lang " + language).out())
                    .contains(language == Language.EN ? "Examples:" : "例:", "yomi " + name);
        }
    }
}
