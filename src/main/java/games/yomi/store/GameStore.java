package games.yomi.store;

import games.yomi.game.Seed;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The data folder, with one file for each game.
 *
 * <p>Finished games move to a folder of their own, so that resuming never has to look through them. Syncing can leave
 * one ID in both folders. The finished file is then the game, and the other is left as it is.
 */
public record GameStore(Path folder) {
    private static final int ID_LENGTH = 6;

    public List<GameFile> unfinished() {
        List<GameFile> files = list(unfinishedFolder());
        files.removeIf(file -> Files.exists(finishedFolder().resolve(file.path().getFileName())));
        return files;
    }

    public List<GameFile> all() {
        // In this order, a game that ends in another process meanwhile is still listed.
        Map<String, GameFile> files = new LinkedHashMap<>();
        list(unfinishedFolder()).forEach(file -> files.put(file.id(), file));
        list(finishedFolder()).forEach(file -> files.put(file.id(), file));
        return List.copyOf(files.values());
    }

    /** The game's file, under the name that the disk has for it, or a refusal if no file could have that name. */
    public Optional<GameFile> find(String id) {
        // An ID is a plain name and never a path.
        if (id.contains("/") || id.contains("\\")) {
            return Optional.empty();
        }
        for (Path place : List.of(finishedFolder(), unfinishedFolder())) {
            try {
                Path real = place.resolve(id + GameFile.SUFFIX).toRealPath(LinkOption.NOFOLLOW_LINKS);
                return Optional.of(new GameFile(place.resolve(real.getFileName())));
            } catch (InvalidPathException e) {
                throw StoreReason.BAD_ID.refuse(id, e.getReason());
            } catch (IOException e) {
                // This folder has no such file.
            }
        }
        return Optional.empty();
    }

    /** The right to write a game under an unused ID. */
    public GameLock lockNew() throws IOException {
        while (true) {
            String id = Seed.token(ThreadLocalRandom.current(), ID_LENGTH);
            if (find(id).isEmpty()) {
                return lock(id);
            }
        }
    }

    /** The right to write this game, or a refusal if another program holds it. */
    public GameLock lock(String id) throws IOException {
        SafeFiles.createFolder(unfinishedFolder());
        return GameLock.take(this, id);
    }

    Path unfinishedFolder() {
        return folder.resolve("unfinished");
    }

    Path finishedFolder() {
        return folder.resolve("finished");
    }

    private static List<GameFile> list(Path place) {
        List<GameFile> files = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(place)) {
            for (Path path : paths) {
                if (path.toString().endsWith(GameFile.SUFFIX)) {
                    files.add(new GameFile(path));
                }
            }
        } catch (NoSuchFileException e) {
            return files;
        } catch (IOException e) {
            throw StoreReason.UNREADABLE_FILE.refuse(place, e);
        }
        return files;
    }
}
