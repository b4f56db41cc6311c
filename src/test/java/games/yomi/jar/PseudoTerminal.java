package games.yomi.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jline.utils.ScreenTerminal;

/** An interactive shell in a real pseudo-terminal, and the screen that a person would see. */
final class PseudoTerminal implements AutoCloseable {
    private final Path home;
    private final PtyProcess shell;
    private final ScreenTerminal screen;
    private final StringBuilder raw = new StringBuilder();

    PseudoTerminal(Path home, int columns, int rows) throws IOException, InterruptedException {
        Map<String, String> environment = new HashMap<>(Jar.environment(home));
        environment.put("PS1", "shell$ ");
        environment.put("PROMPT_COMMAND", "tty > tty");
        this.home = home;
        screen = new ScreenTerminal(columns, rows);
        shell = new PtyProcessBuilder(new String[] {"bash", "--norc", "--noediting", "-i"})
                .setEnvironment(environment)
                .setDirectory(home.toString())
                .setInitialColumns(columns)
                .setInitialRows(rows)
                .start();
        Thread display = new Thread(this::display);
        display.setDaemon(true);
        display.start();
        awaitEnding("shell$");
    }

    /** Runs a command, and waits until JLine has taken over the prompt that was printed early. */
    void start(String command) throws IOException, InterruptedException {
        enter(command + "\r");
    }

    /** Types keys that end a line, and waits until JLine reads the next one. */
    void enter(String keys) throws IOException, InterruptedException {
        int from = raw().length();
        type(keys);
        await("the line editor", text -> {
            int keypadOn = raw.indexOf("\033[?1h", from);
            return keypadOn >= 0 && raw.indexOf("> ", keypadOn) >= 0;
        });
    }

    void type(String keys) throws IOException {
        shell.getOutputStream().write(keys.getBytes(UTF_8));
        shell.getOutputStream().flush();
    }

    synchronized void resize(int columns, int rows) {
        screen.setSize(columns, rows);
        shell.setWinSize(new WinSize(columns, rows));
    }

    String await(String part) throws InterruptedException {
        return await(part, text -> text.contains(part));
    }

    String awaitEnding(String ending) throws InterruptedException {
        return await(ending, text -> text.endsWith(ending));
    }

    synchronized String await(String what, Predicate<String> shown) throws InterruptedException {
        Instant deadline = Instant.now().plus(Jar.PATIENCE);
        while (!shown.test(text())) {
            assertThat(Instant.now()).as("waiting for %s on:%n%s", what, text()).isBefore(deadline);
            wait(100);
        }
        return text();
    }

    /** Waits for a prompt with nothing typed at it. */
    String awaitPrompt() throws InterruptedException {
        return awaitEnding(">");
    }

    /** The number of rows that have scrolled off the top. */
    synchronized int scrolled() {
        return screen.getHistorySize();
    }

    /** Waits until the terminal has stopped echoing what is typed. */
    void awaitEchoOff() throws IOException, InterruptedException {
        ProcessBuilder stty =
                new ProcessBuilder("sh", "-c", "stty -a < $(cat tty) | grep -q -e '-echo '").directory(home.toFile());
        Instant deadline = Instant.now().plus(Jar.PATIENCE);
        while (stty.start().waitFor() != 0) {
            assertThat(Instant.now()).as("waiting for echo to stop").isBefore(deadline);
        }
    }

    synchronized String raw() {
        return raw.toString();
    }

    ProcessHandle program() {
        return ProcessHandle.of(shell.pid())
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        ProcessHandle.of(shell.pid()).ifPresent(handle -> handle.descendants().forEach(ProcessHandle::destroyForcibly));
        shell.destroyForcibly();
    }

    private String text() {
        return screen.toString()
                .replace("\0", "")
                .lines()
                .map(String::stripTrailing)
                .collect(joining("\n"))
                .stripTrailing();
    }

    private void display() {
        try (Reader output = new InputStreamReader(shell.getInputStream(), UTF_8)) {
            char[] buffer = new char[4096];
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                show(new String(buffer, 0, count));
            }
        } catch (IOException e) {
            // The shell has gone, and with it anything more to show.
        }
    }

    private synchronized void show(String text) throws IOException {
        raw.append(text);
        screen.write(text);
        // Its answers, such as where the cursor is.
        type(screen.read());
        notifyAll();
    }
}
