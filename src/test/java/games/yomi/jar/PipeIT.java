package games.yomi.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipeIT {
    @TempDir
    Path home;

    @Test
    void theVersionIsTheBuilds() throws Exception {
        assertThat(Jar.run(home, "yomi --version").out()).matches("yomi \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void theJarCarriesItsLicences() throws Exception {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of("target/yomi.jar"))) {
            Path notices = jar.getPath("META-INF");
            assertThat(notices.resolve("LICENSE")).hasSameTextualContentAs(Path.of("LICENSE"));
            assertThat(notices.resolve("NOTICE")).content(UTF_8).contains("picocli", "JLine", "Tatu Saloranta");
            assertThat(notices.resolve("JLine-LICENSE")).isNotEmptyFile();
            assertThat(notices.resolve("Apache-2.0-LICENSE")).isNotEmptyFile();
        }
    }

    @Test
    void aLineLargerThanTheHeapIsRefusedAndTheGameGoesOn() throws Exception {
        Jar.Finished run =
                Jar.run(home, "{ head -c 400000000 /dev/zero; printf '\\n1234\\n'; } | yomi --secret 1234 --lang ja");
        assertThat(run.out()).containsOnlyOnce("1,000文字").contains("正解です!");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aClosedPipeEndsTheProgramQuietly() throws Exception {
        assertThat(Jar.run(
                        home,
                        "yes 1234 2537 2>/dev/null | yomi judge --game hitblow - | head -1; exit ${PIPESTATUS[1]}"))
                .isEqualTo(new Jar.Finished(0, "HIT=1 BLOW=1\n", ""));
    }

    @Test
    void aBatchAnswersEachLineBeforeTheNextArrives() throws Exception {
        Process judge =
                Jar.shell(home, "exec yomi judge --game hitblow --json -").start();
        try (Writer in = judge.outputWriter(UTF_8);
                BufferedReader out = judge.inputReader(UTF_8)) {
            in.append("1234 2537\r").flush();
            assertThat(out.readLine()).isEqualTo("{\"hits\":1,\"blows\":1}");
        }
        assertThat(judge.waitFor()).isZero();
    }

    @Test
    void aGameOpensOnceAtATimeAndSurvivesBeingKilled() throws Exception {
        Process first = Jar.shell(home, "exec yomi --secret 1234 --json --data-dir games")
                .start();
        first.outputWriter(UTF_8).append("2537\n5678\n").flush();
        assertThat(first.inputReader(UTF_8).lines().anyMatch(line -> line.contains("5678")))
                .isTrue();
        assertThat(Jar.run(home, "yomi resume --data-dir games").err()).contains("another window");
        assertThat(Jar.run(home, "echo 1234 | yomi --secret 1234 --data-dir games")
                        .out())
                .contains("Review: ");
        first.destroyForcibly().waitFor();
        assertThat(Jar.run(home, "yomi resume --data-dir games").out()).contains("2537", "5678", "Guess 3> ");
    }

    @Test
    void workTooLargeForTheHeapIsRefused() throws Exception {
        Jar.Finished run = Jar.run(home, "yomi strategy --digits 7 --repeats --effort prove");
        assertThat(run.err()).contains("memory").hasLineCount(1);
        assertThat(run.status()).isOne();
    }

    @Test
    void bashCompletesCommandsFlagsAndValues() throws Exception {
        Jar.Finished run = Jar.run(home, """
                source <(yomi completion)
                offer() {
                  COMP_WORDS=("$@"); COMP_LINE="$*"; COMP_CWORD=$(($# - 1))
                  _complete_yomi 2>/dev/null; echo "${COMPREPLY[@]}"
                }
                offer yomi hist; offer yomi solve --ef; offer yomi --rules nu
                """);
        assertThat(run.out().lines()).containsExactly("history", "--effort", "numeron");
    }
}
