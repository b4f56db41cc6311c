package games.yomi.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A file that should hold a saved game. Its name is the game's ID. */
public record GameFile(Path path) {
    static final String SUFFIX = ".json";

    public String id() {
        String name = path.getFileName().toString();
        return name.substring(0, name.length() - SUFFIX.length());
    }

    /** The game, or a refusal that names the file; empty if the file has gone since it was listed. */
    public Optional<SavedGame> read() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw StoreReason.DAMAGED_FILE.refuse(path);
            }
            if (attributes.size() > SavedGame.MAX_BYTES) {
                throw StoreReason.FILE_TOO_LARGE.refuse(path, SavedGame.MAX_BYTES);
            }
            return Optional.of(SavedGame.decode(path, Files.readAllBytes(path)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw StoreReason.UNREADABLE_FILE.refuse(path, e);
        }
    }

    /** The files in the order that they were last written, the latest first. */
    public static List<GameFile> newestFirst(List<GameFile> files) {
        record Dated(GameFile file, long time) {}
        List<Dated> dated = new ArrayList<>();
        for (GameFile file : files) {
            try {
                dated.add(new Dated(file, Files.getLastModifiedTime(file.path).to(TimeUnit.NANOSECONDS)));
            } catch (IOException e) {
                // Reading it will say what is wrong.
                dated.add(new Dated(file, Long.MIN_VALUE));
            }
        }
        dated.sort(Comparator.comparingLong(Dated::time).reversed());
        return dated.stream().map(Dated::file).toList();
    }
}
