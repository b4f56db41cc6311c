package games.yomi.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays the jar in Wine's {@code cmd} with a Windows JDK. Its name keeps it out of {@code mvn verify}; docs/terminals.md
 * has the command.
 */
class WineCheck {
    private static final Path PREFIX = Path.of("target/wine").toAbsolutePath();
    private static final String WINE = "env -u TERM WINEPREFIX='" + PREFIX + "' LOCPATH='" + PREFIX
            + "' WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= ";

    @TempDir
    Path home;

    @BeforeAll
    static void makeWindows() throws Exception {
        assertThat(System.getProperty("windowsJava"))
                .as("-DwindowsJava, the path of java.exe")
                .isNotNull();
        Files.createDirectories(PREFIX);
        // Wine takes the code page from the locale.
        host("for l in ja_JP en_US; do localedef -i $l -f UTF-8 ./$l.UTF-8 || exit; done; " + WINE
                + "wine winecfg -v win10");
    }

    @AfterAll
    static void stopWindows() throws Exception {
        host(WINE + "wineserver -k; true");
    }

    @ParameterizedTest
    @CsvSource({
        "ja_JP,932,ja,使い方,使えません",
        "ja_JP,932,en,Usage,--bogus",
        "en_US,437,ja,使い方,使えません",
        "en_US,437,en,Usage,--bogus"
    })
    void textIsCleanAndKeysWork(String locale, String page, String language, String help, String error)
            throws Exception {
        try (PseudoTerminal cmd = cmd(locale)) {
            String yomi = "yomi --lang " + language;
            assertThat(run(cmd, yomi + " --help")).contains(help);
            assertThat(run(cmd, yomi + " --bogus > out.txt")).contains(error, "status 2");

            Files.writeString(home.resolve("in.txt"), "ｂ１\n");
            run(cmd, yomi + " --size 3 --vs human --no-save < in.txt > out.txt");
            assertThat(home.resolve("out.txt"))
                    .content(UTF_8)
                    .contains("〇", "> b1")
                    .doesNotContain("\033");

            cmd.type("cls\r" + yomi + " --size 3 --vs human\r");
            awaitFullScreen(cmd);
            cmd.type("ｂ１\r\032ヒント\r3\033[Dc\r");
            cmd.await("two moves", text -> savedActions().matches("(?s).*move b1.*hint.*move c3.*"));
            assertThat(cmd.await("〇")).doesNotContain("Exception", "\uFFFD");
            cmd.type("giveup\rquit\r");
            cmd.awaitEnding("cmd$");
            assertThat(run(cmd, yomi + " stats")).contains(language.equals("ja") ? "〇✕" : "ic-tac-toe");
            assertThat(run(cmd, "chcp")).contains(page);
        }
    }

    @Test
    void plainLinesTakeJapaneseOn932AndHideASecret() throws Exception {
        try (PseudoTerminal cmd = cmd("ja_JP")) {
            run(cmd, "set TERM=dumb");
            cmd.type("yomi --secret 1234\r");
            cmd.awaitPrompt();
            cmd.type("２５３７\r");
            cmd.await("HIT=1 BLOW=1");
            cmd.type("quit\r");
            cmd.awaitEnding("cmd$");
            cmd.type("yomi --lang en --mode duel --vs human --digits 5\r");
            cmd.awaitPrompt();
            cmd.type("13579\r");
            assertThat(cmd.await("Type it again")).doesNotContain("13579");
        }
    }

    @Test
    void ctrlCEndsTheGameWith130() throws Exception {
        try (PseudoTerminal cmd = cmd("en_US")) {
            cmd.type("yomi --secret 1234\r");
            awaitFullScreen(cmd);
            // Wine turns this signal into the console's Ctrl-C event. The key itself would end cmd too.
            ProcessHandle java = ProcessHandle.allProcesses()
                    .filter(process ->
                            process.info().commandLine().orElse("").contains(home.getFileName() + "\\yomi.jar"))
                    .findFirst()
                    .orElseThrow();
            host("kill -s INT " + java.pid());
            cmd.await("status 130");
        }
    }

    @Test
    void savedGamesSurviveTheWaysOfAWindowsDisk() throws Exception {
        try (PseudoTerminal cmd = cmd("en_US");
                PseudoTerminal other = cmd("en_US")) {
            assertThat(run(other, "yomi resume \"a?b\"")).contains("cannot be the ID");
            assertThat(run(other, "%JAVA% -jar yomi.jar stats --data-dir \"a|b\""))
                    .contains("cannot be the name of a folder");

            cmd.type("yomi --secret 1234 --games 1\r");
            awaitFullScreen(cmd);
            cmd.type("2537\r");
            cmd.await("the guess", text -> savedActions().contains("2537"));
            String file = home.resolve("data/unfinished").toFile().list()[0];
            String id = file.replace(".json", "").toUpperCase(Locale.ROOT);
            assertThat(run(other, "yomi resume " + id)).contains("another window");

            // It holds the saved file open until the game has begun to replace it, and a little longer.
            Files.writeString(home.resolve("Hold.java"), """
                    import java.io.*;
                    class Hold {
                        public static void main(String[] args) throws Exception {
                            try (InputStream held = new FileInputStream(args[0])) {
                                System.out.println("holding");
                                while (!new File(args[0].replace(".json", ".tmp")).exists()) Thread.sleep(5);
                                Thread.sleep(150);
                            }
                        }
                    }
                    """);
            other.type("%JAVA% Hold.java data\\unfinished\\" + file + "\r");
            other.await("holding");
            cmd.type("1234\r");
            cmd.await("status 0");
            other.awaitEnding("cmd$");
            assertThat(home.resolve("data/finished").resolve(file)).exists();
        }
    }

    private PseudoTerminal cmd(String locale) throws IOException, InterruptedException {
        PseudoTerminal terminal = new PseudoTerminal(home, 120, 120);
        Files.writeString(
                home.resolve("yomi.bat"), "@%JAVA% -jar \"%~dp0yomi.jar\" %*\r\n@echo status %ERRORLEVEL% 1>&2\r\n");
        Files.writeString(
                home.resolve("setup.bat"),
                "@set LANG=\r\n@set LC_ALL=\r\n@set YOMI_DATA_DIR=data\r\n@set JAVA=\"Z:"
                        + Path.of(System.getProperty("windowsJava"))
                                .toAbsolutePath()
                                .toString()
                                .replace('/', '\\')
                        + "\"\r\n@prompt cmd$$\r\n");
        terminal.type("stty susp undef; " + WINE + "LC_ALL=" + locale + ".UTF-8 wine cmd /k setup.bat\r");
        terminal.awaitEnding("cmd$");
        terminal.awaitEchoOff();
        return terminal;
    }

    /** Runs a command on a cleared screen, and returns that screen. */
    private static String run(PseudoTerminal cmd, String command) throws IOException, InterruptedException {
        cmd.type("cls\r");
        cmd.await("a clear screen", text -> text.strip().equals("cmd$"));
        cmd.type(command + "\r");
        return cmd.await("the end of " + command, text -> text.strip().contains("\n") && text.endsWith("cmd$"));
    }

    /** Wine's console shows escape sequences instead of obeying them. This one turns the keypad on. */
    private static void awaitFullScreen(PseudoTerminal cmd) throws InterruptedException {
        cmd.await("[?1h");
    }

    private String savedActions() {
        try (Stream<Path> files = Files.list(home.resolve("data/unfinished"))) {
            return Files.readString(files.findFirst().orElseThrow());
        } catch (IOException | NoSuchElementException notSavedYet) {
            return "";
        }
    }

    private static void host(String script) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", script)
                .directory(PREFIX.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.waitFor()).as(script).isZero();
    }
}
