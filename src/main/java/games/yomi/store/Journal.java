package games.yomi.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A file of JSON lines that only grows, so that several programs can add to it at once. */
public record Journal(GameStore store) {
    /** Every entry, oldest first. A line that a crash cut short is passed over. */
    public List<JsonObject> read() {
        List<JsonObject> entries = new ArrayList<>();
        try {
            for (String line : new String(Files.readAllBytes(file()), UTF_8)
                    .lines()
                    .filter(text -> !text.isBlank())
                    .toList()) {
                try {
                    entries.add(Json.parse(line.getBytes(UTF_8)));
                } catch (JsonObject.MalformedException e) {
                    // The lines after it are still whole.
                }
            }
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw StoreReason.UNREADABLE_FILE.refuse(file(), e);
        }
        return entries;
    }

    public void append(Object entry) throws IOException {
        SafeFiles.createFolder(store.folder());
        try (FileChannel channel = SafeFiles.openToWrite(file(), StandardOpenOption.APPEND)) {
            // The first line end parts this entry from any that was cut short.
            channel.write(UTF_8.encode("\n" + Json.line(List.of(entry)) + "\n"));
        }
    }

    private Path file() {
        return store.folder().resolve("training.jsonl");
    }
}
