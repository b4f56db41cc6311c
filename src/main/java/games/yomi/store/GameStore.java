package games.yomi.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The data folder, with one file for each game.
 *
 * <p>Finished games move to a folder of their own, so that resuming never has to look through them.
 */
public final class GameStore {
    private static final int ID_LENGTH = 6;

    private final Path folder;

    public GameStore(Path folder) {
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    public List<GameFile> unfinished() {
        return list(unfinishedFolder());
    }

    public List<GameFile> all() {
        // In this order, a game that ends in another process meanwhile is still listed.
        List<GameFile> files = list(unfinishedFolder());
        files.addAll(list(finishedFolder()));
        return files;
    }

    public Optional<GameFile> find(String id) {
        // An ID is a plain name and never a path.
        if (id.contains("/") || id.contains("\\") || id.contains("\0")) {
            return Optional.empty();
        }
        for (Path place : List.of(unfinishedFolder(), finishedFolder())) {
            Path file = place.resolve(id + GameFile.SUFFIX);
            if (Files.exists(file)) {
                return Optional.of(new GameFile(file));
            }
        }
        return Optional.empty();
    }

    /** The right to write a game under an unused ID. */
    public Claim claimNew() throws IOException {
        while (true) {
            String id = Tokens.draw(ThreadLocalRandom.current(), ID_LENGTH);
            if (find(id).isEmpty()) {
                return claim(id);
            }
        }
    }

    /** The right to write this game, or a refusal if another program holds it. */
    public Claim claim(String id) throws IOException {
        PrivateFiles.createFolder(unfinishedFolder());
        return Claim.take(this, id);
    }

    /** Loads the code that saving needs, without touching the disk. */
    public static void rehearse(SavedGame game) {
        SaveFormat.encode(game);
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
