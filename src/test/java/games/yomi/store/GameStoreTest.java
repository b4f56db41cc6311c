package games.yomi.store;

import static games.yomi.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import games.yomi.json.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameStoreTest {
    private static final JsonObject EMPTY = new JsonObject(Map.of());
    private static final SavedGame GAME = new SavedGame("any", Instant.EPOCH, EMPTY, EMPTY, List.of("hint"));

    @TempDir
    Path folder;

    @Test
    void savesOnAWindowsDiskAndKnowsAGameByTheNameThatItHasThere() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.windows())) {
            GameStore store = new GameStore(disk.getPath("C:\\Users\\読み\\yomi"));
            try (GameLock lock = store.lock("gczude")) {
                lock.write(GAME, false);
                lock.write(GAME, true);
            }
            assertThat(store.find("GCZUDE").map(GameFile::id)).contains("gczude");
            assertThat(store.find("gczude").flatMap(GameFile::read)).contains(GAME);
            assertRefused(StoreReason.BAD_ID, () -> store.find("a?b"));
        }
    }

    @Test
    void idsThatDifferOnlyInCaseShareOneLock() throws IOException {
        GameStore store = new GameStore(folder);
        store.lock("other").close();
        try (GameLock held = store.lock("gczude")) {
            assertRefused(StoreReason.GAME_IN_USE, () -> lock(store, held.id().toUpperCase(Locale.ROOT)));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLinkInTheDraftsPlaceIsNeverFollowed(boolean symbolic) throws IOException {
        GameStore store = new GameStore(folder.resolve("data"));
        Path precious = Files.writeString(folder.resolve("precious"), "mine");
        try (GameLock lock = store.lock("abc")) {
            Path draft = store.unfinishedFolder().resolve("abc.tmp");
            if (symbolic) {
                Files.createSymbolicLink(draft, precious);
            } else {
                Files.createLink(draft, precious);
            }
            lock.write(GAME, false);
        }
        assertThat(precious).hasContent("mine");
        assertThat(store.find("abc").flatMap(GameFile::read)).contains(GAME);
    }

    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain() throws IOException {
        GameStore store = new GameStore(folder);
        try (GameLock lock = store.lock("abc")) {
            // A folder in the file's place refuses the rename, as an open file does on Windows.
            Path obstacle = Files.createDirectory(store.unfinishedFolder().resolve("abc.json"));
            assertThatThrownBy(() -> lock.write(GAME, false)).isInstanceOf(IOException.class);

            Path draft = obstacle.resolveSibling("abc.tmp");
            CompletableFuture<Boolean> removal = CompletableFuture.supplyAsync(() -> {
                while (draft.toFile().lastModified() != 1000) {
                    Thread.onSpinWait();
                }
                return obstacle.toFile().delete();
            });
            lock.write(new SavedGame("any", Instant.ofEpochSecond(1), EMPTY, EMPTY, List.of()), false);
            assertThat(removal.join()).isTrue();
        }
        assertThat(store.find("abc").flatMap(GameFile::read)).isPresent();
    }

    private static void lock(GameStore store, String id) {
        try {
            store.lock(id).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
