package games.yomi.store;

import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** The few choices that a terminal remembers from one run to the next. Losing them loses no game. */
public record Settings(GameStore store) {
    private static final String LANGUAGE = "language";
    private static final String LAST_GAME = "last-game";

    public Optional<String> language() {
        return Optional.ofNullable(load().getProperty(LANGUAGE));
    }

    public void setLanguage(String name) {
        put(Map.of(LANGUAGE, name));
    }

    /** The ID of the game that was played last. */
    public Optional<String> lastGame() {
        return Optional.ofNullable(load().getProperty(LAST_GAME));
    }

    public void setLastGame(String id, String kind) {
        put(Map.of(LAST_GAME, id, kind, "played"));
    }

    public boolean hasPlayed(String kind) {
        return load().containsKey(kind);
    }

    private void put(Map<String, String> values) {
        Properties all = load();
        all.putAll(values);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            all.store(bytes, null);
            SafeFiles.createFolder(store.folder());
            Path draft =
                    store.folder().resolve("settings-" + ProcessHandle.current().pid() + ".tmp");
            SafeFiles.replace(file(), draft, bytes.toByteArray(), Instant.now());
        } catch (IOException e) {
            // A folder that cannot be written is reported when a game is saved.
        }
    }

    /** Empty if the file cannot be read. */
    private Properties load() {
        Properties all = new Properties();
        try (InputStream in = new FileInputStream(file().toFile())) {
            all.load(in);
        } catch (IOException | IllegalArgumentException e) {
            all.clear();
        }
        return all;
    }

    private Path file() {
        return store.folder().resolve("settings.properties");
    }
}
