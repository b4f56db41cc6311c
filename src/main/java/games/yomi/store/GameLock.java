package games.yomi.store;

import games.yomi.game.Seed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The sole right to write one game, held until it is closed or the process ends.
 *
 * <p>A game's own file is replaced on every move, which would drop a lock on it. So each game locks one byte of a
 * shared, empty file that is never replaced or deleted.
 */
public final class GameLock implements AutoCloseable {
    private final GameStore store;
    private final String id;
    private final FileChannel lock;

    private GameLock(GameStore store, String id, FileChannel lock) {
        this.store = store;
        this.id = id;
        this.lock = lock;
    }

    static GameLock take(GameStore store, String id) throws IOException {
        // On Windows and macOS, IDs that differ only in case name one file.
        long position = new Seed(id.toLowerCase(Locale.ROOT)).random("lock").nextLong() >>> 2;
        FileChannel lock = SafeFiles.openToWrite(store.folder().resolve("lock"));
        try {
            if (lock.tryLock(position, 1, false) != null) {
                return new GameLock(store, id, lock);
            }
        } catch (OverlappingFileLockException heldByThisProcess) {
            // It is in use all the same.
        }
        lock.close();
        throw StoreReason.GAME_IN_USE.refuse(id);
    }

    public String id() {
        return id;
    }

    /** Replaces the game's file, and moves it among the finished games if it is one. */
    public void write(SavedGame game, boolean finished) throws IOException {
        byte[] bytes = game.encode();
        if (bytes.length > SavedGame.MAX_BYTES) {
            throw new IOException("File too large");
        }
        Path file = store.unfinishedFolder().resolve(id + GameFile.SUFFIX);
        // The latest game is found by this time, and the file system's own is too coarse for a quick bot.
        SafeFiles.replace(file, file.resolveSibling(id + ".tmp"), bytes, game.played());
        if (finished) {
            SafeFiles.moveInto(store.finishedFolder(), file);
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
