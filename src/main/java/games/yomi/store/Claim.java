package games.yomi.store;

import games.yomi.game.Seed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;

/**
 * The sole right to write one game, held until it is closed or the process ends.
 *
 * <p>A game's own file is replaced on every move, which would drop a lock on it. So each game locks one byte of a
 * shared, empty file that is never replaced or deleted.
 */
public final class Claim implements AutoCloseable {
    private final GameStore store;
    private final String id;
    private final FileChannel lock;

    private Claim(GameStore store, String id, FileChannel lock) {
        this.store = store;
        this.id = id;
        this.lock = lock;
    }

    static Claim take(GameStore store, String id) throws IOException {
        long position = new Seed(id).random("lock").nextLong() >>> 2;
        FileChannel lock = PrivateFiles.openToWrite(store.folder().resolve("lock"));
        if (lock.tryLock(position, 1, false) == null) {
            lock.close();
            throw StoreReason.GAME_IN_USE.refuse(id);
        }
        return new Claim(store, id, lock);
    }

    public String id() {
        return id;
    }

    /** Replaces the game's file in one step: a crash leaves the old game or the new, never a part. */
    public void write(SavedGame game, boolean finished) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(SaveFormat.encode(game));
        if (bytes.remaining() > SaveFormat.MAX_BYTES) {
            throw new IOException("File too large");
        }
        Path draft = store.unfinishedFolder().resolve(id + ".tmp");
        try (FileChannel channel = PrivateFiles.openToWrite(draft)) {
            channel.truncate(0);
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(false);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        // The latest game is found by this time, and the file system's own is too coarse for a quick bot.
        Files.setLastModifiedTime(draft, FileTime.from(game.played()));
        Path file = store.unfinishedFolder().resolve(id + GameFile.SUFFIX);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        if (finished) {
            PrivateFiles.createFolder(store.finishedFolder());
            // Still one rename, but one that refuses to replace a file already there.
            Files.move(file, store.finishedFolder().resolve(file.getFileName()));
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
