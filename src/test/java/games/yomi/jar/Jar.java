package games.yomi.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged jar, run by the JDK that runs the tests. */
public final class Jar {
    record Finished(int status, String out, String err) {}

    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Pattern MOVE = Pattern.compile("\"move (\\w+)\"");

    private Jar() {}

    /** An environment in which {@code yomi} on the path runs a copy of the jar, and all it keeps stays in one folder. */
    public static Map<String, String> environment(Path home) throws IOException {
        Path launcher = home.resolve("yomi");
        if (!Files.exists(launcher)) {
            Path jar = Files.copy(Path.of("target/yomi.jar"), home.resolve("yomi.jar"));
            Path java = Path.of(System.getProperty("java.home"), "bin", "java");
            Files.writeString(launcher, "#!/bin/sh\nexec '" + java + "' -Xmx256m -jar '" + jar + "' \"$@\"\n");
            launcher.toFile().setExecutable(true);
        }
        return Map.of(
                "PATH",
                home + ":" + System.getenv("PATH"),
                "HOME",
                home.toString(),
                "LANG",
                "C",
                "TERM",
                "xterm-256color");
    }

    /** The moves in every game that is saved under this folder. */
    static List<String> savedMoves(Path folder) throws IOException {
        List<String> moves = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                MOVE.matcher(Files.readString(file)).results().forEach(move -> moves.add(move.group(1)));
            }
        }
        return moves;
    }

    static ProcessBuilder shell(Path home, String script) throws IOException {
        // A file, because this JVM's locale may not be able to pass Japanese as an argument.
        Path file = Files.writeString(Files.createTempFile(home, "script", ".sh"), script);
        ProcessBuilder builder = new ProcessBuilder("bash", file.toString()).directory(home.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment(home));
        return builder;
    }

    static Finished run(Path home, String script) throws IOException, InterruptedException {
        Path out = home.resolve("stdout");
        Path err = home.resolve("stderr");
        Process process = shell(home, script)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        process.getOutputStream().close();
        try {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("%s ended", script)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
        }
        return new Finished(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
