package games.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import games.yomi.command.Environment;
import games.yomi.repl.GameModule;
import games.yomi.screen.Device;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The whole program inside a test, with a home folder and a clock of its own. */
final class Yomi {
    final Map<String, String> variables = new HashMap<>();
    Instant now = Instant.parse("2027-01-02T12:00:00Z");
    ZoneId zone = ZoneOffset.UTC;
    Supplier<List<GameModule>> games = Games::builtIn;

    Yomi(Path home) {
        variables.put("HOME", home.toString());
        variables.put("LANG", "C");
        variables.put("YOMI_DATA_DIR", home.resolve("data").toString());
    }

    Path data() {
        return Path.of(variables.get("YOMI_DATA_DIR"));
    }

    /** Runs a command line, which is split at spaces, with these lines as its input. */
    Run run(String command, String... lines) {
        return run(
                command,
                Stream.of(lines).map(line -> line + "\n").collect(joining()).getBytes(UTF_8));
    }

    Run json(String command, String... lines) {
        return run(command + " --json", lines);
    }

    Run run(String command, byte[] input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Environment environment = new Environment(
                new ByteArrayInputStream(input), out, err, variables, this::tick, () -> zone, false, Device.PIPES);
        int status = new Launcher(environment, games.get(), "yomi")
                .run(command.isBlank() ? new String[0] : command.strip().split(" +"));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    List<Path> savedFiles() throws IOException {
        if (!Files.exists(data())) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(data())) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    private Instant tick() {
        now = now.plusMillis(1);
        return now;
    }
}
