package games.yomi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A running program that is typed at and timed. */
final class Conversation implements AutoCloseable {
    private final Process process;
    private final Reader output;
    private long since;

    Conversation(List<String> command, boolean inTerminal) throws IOException {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("TERM", "xterm-256color");
        since = System.nanoTime();
        process = inTerminal
                ? new PtyProcessBuilder(command.toArray(String[]::new))
                        .setEnvironment(environment)
                        .setInitialColumns(80)
                        .setInitialRows(24)
                        .start()
                : new ProcessBuilder(command).start();
        output = process.inputReader(UTF_8);
    }

    /** Types a line without restarting the clock. */
    void typeAhead(String line) throws IOException {
        process.outputWriter(UTF_8).append(line).append('\n').flush();
    }

    /** Presses keys, and restarts the clock. */
    void press(String keys) throws IOException {
        since = System.nanoTime();
        process.outputWriter(UTF_8).append(keys).flush();
    }

    /** The milliseconds from the start, or from the last keys pressed, until this text is shown. */
    double millisUntil(String text) throws IOException {
        StringBuilder shown = new StringBuilder();
        while (shown.indexOf(text, shown.length() - text.length()) < 0) {
            int c = output.read();
            if (c < 0) {
                throw new IOException("Ended before showing " + text + ": " + shown);
            }
            shown.append((char) c);
        }
        return (System.nanoTime() - since) / 1e6;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
