package games.yomi.command;

import games.yomi.screen.Device;
import games.yomi.screen.Language;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The world outside the program.
 *
 * @param zones gives the time zone, which is slow to load and seldom needed
 * @param terminal whether standard input and output are both a terminal
 */
public record Environment(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> variables,
        InstantSource clock,
        Supplier<ZoneId> zones,
        boolean terminal,
        Device device) {

    public ZoneId zone() {
        return zones.get();
    }

    /** A variable that is set and not empty. */
    public Optional<String> variable(String name) {
        String value = variables.getOrDefault(name, "");
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** Whether the terminal can move its cursor and show colour. */
    public boolean hasFullTerminal() {
        return terminal && !isDumb() && device.takesEscapes(variable("TERM").orElse(""));
    }

    /** Whether a line on standard error can be drawn again in place. */
    boolean canRedrawErrors() {
        return !isDumb() && device.errorIsTerminal();
    }

    /** The variables come first, because the JVM ignores a locale that is named but not installed. */
    public Language language() {
        for (String name : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            if (variable(name).isPresent()) {
                return languageOf(variable(name).get());
            }
        }
        return languageOf(Locale.getDefault().getLanguage());
    }

    /** The platform's per-user folder for an application's data. */
    Path userDataFolder() {
        Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
        String system = System.getProperty("os.name");
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/yomi");
        }
        // The XDG specification says to ignore a relative path, which would scatter saves over working folders.
        return variable(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME")
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElse(home.resolve(".local/share"))
                .resolve("yomi");
    }

    private boolean isDumb() {
        return variable("TERM").orElse("").startsWith("dumb");
    }

    private static Language languageOf(String locale) {
        return locale.startsWith("ja") ? Language.JA : Language.EN;
    }
}
