package games.yomi.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Writes files that survive a crash, and that only their owner can read, since a saved game holds its secrets. */
final class SafeFiles {
    private static final int RENAME_TRIES = 20;
    private static final long RENAME_PAUSE_NANOS = 25_000_000;

    private SafeFiles() {}

    static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(folder, "rwx------"));
            flushFolder(folder.resolve(".."));
        }
    }

    /** Opens or creates a file. A link is never followed. */
    static FileChannel openToWrite(Path file, OpenOption... more) throws IOException {
        Set<OpenOption> options = new HashSet<>(List.of(more));
        options.addAll(List.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS));
        return FileChannel.open(file, options, permissions(file, "rw-------"));
    }

    /** Replaces a file in one step, by way of a draft: a crash leaves the old bytes or the new, never a part. */
    static void replace(Path file, Path draft, byte[] bytes, Instant modified) throws IOException {
        // Whatever has the draft's name goes first, since writing to a hard link would change another file.
        Files.deleteIfExists(draft);
        try {
            try (FileChannel channel = openToWrite(draft)) {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(false);
            }
            Files.setLastModifiedTime(draft, FileTime.from(modified));
            rename(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    /** Moves a file to another folder, unless a file of its name is there. */
    static void moveInto(Path folder, Path file) throws IOException {
        createFolder(folder);
        rename(file, folder.resolve(file.getFileName()));
    }

    /** Tries for half a second: Windows refuses while another program, such as a virus scanner, has the file open. */
    private static void rename(Path from, Path to, CopyOption... options) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                Files.move(from, to, options);
                flushFolder(to.resolveSibling("."));
                return;
            } catch (FileSystemException e) {
                if (tries == RENAME_TRIES || e instanceof FileAlreadyExistsException) {
                    throw e;
                }
                LockSupport.parkNanos(RENAME_PAUSE_NANOS);
            }
        }
    }

    /** Makes a new name in the folder outlast a power cut. */
    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows and some network disks cannot flush a folder, and the file itself is safe already.
        }
    }

    private static FileAttribute<?>[] permissions(Path path, String mode) {
        // Windows has no modes; there the per-user folder is already private.
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
