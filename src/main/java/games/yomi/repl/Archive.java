package games.yomi.repl;

import games.yomi.command.Context;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.history.Summary;
import games.yomi.json.JsonObject;
import games.yomi.store.GameFile;
import games.yomi.store.SavedGame;
import games.yomi.store.StoreReason;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The saved games, replayed. In a listing, a file that cannot be opened gets a warning and is passed over. */
public record Archive(Context context, List<GameModule> games, Consumer<RefusedException> warnings) {
    public record LoadedGame(String id, Instant played, GameRecord<?, ?> game) {
        public boolean isFinished() {
            return game.result().isPresent();
        }
    }

    /** The game with this ID if there is one, or a refusal if it cannot be opened. */
    public Optional<LoadedGame> find(String id) {
        return context.store().find(id).flatMap(this::open);
    }

    /** The game with this ID if it can be opened. A menu or a grade can do without it, so nothing is said if not. */
    public Optional<LoadedGame> peek(String id) {
        try {
            return find(id);
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    boolean has(String id) {
        return context.store().find(id).isPresent();
    }

    /** All the games, whichever the flags chose, and without warnings. */
    Archive quiet() {
        return new Archive(context.about(Optional.empty()), games, refused -> {});
    }

    /** The game with an ID that a person typed, or a refusal. */
    public LoadedGame get(String id) {
        return find(id).or(() -> find(Normaliser.normalise(id))).orElseThrow(() -> StoreReason.NO_SUCH_GAME.refuse(id));
    }

    Optional<LoadedGame> latestUnfinished() {
        return latest(context.store().unfinished(), false);
    }

    public Optional<LoadedGame> latestFinished() {
        return latest(context.store().all(), true);
    }

    /** Every game, newest first. */
    List<Summary> summaries() {
        return context.store().all().parallelStream()
                .flatMap(file -> openOrWarn(file).stream())
                .map(loaded -> loaded.game().summary(loaded.id(), loaded.played()))
                .sorted(Comparator.comparing(Summary::played)
                        .thenComparing(Summary::id)
                        .reversed())
                .toList();
    }

    /** Goes by the files' times, so that only the newest need be read. */
    private Optional<LoadedGame> latest(List<GameFile> files, boolean finished) {
        for (GameFile file : GameFile.newestFirst(files)) {
            Optional<LoadedGame> loaded = openOrWarn(file).filter(game -> game.isFinished() == finished);
            if (loaded.isPresent()) {
                return loaded;
            }
        }
        return Optional.empty();
    }

    private Optional<LoadedGame> openOrWarn(GameFile file) {
        try {
            return open(file);
        } catch (RefusedException refused) {
            warnings.accept(refused);
            return Optional.empty();
        }
    }

    /** Empty if the file has gone, or the flags chose another game. */
    private Optional<LoadedGame> open(GameFile file) {
        return file.read()
                .filter(saved -> context.game().orElse(saved.game()).equals(saved.game()))
                .map(saved -> new LoadedGame(file.id(), saved.played(), replay(file, saved)));
    }

    private GameRecord<?, ?> replay(GameFile file, SavedGame saved) {
        GameModule module = games.stream()
                .filter(game -> game.name().equals(saved.game()))
                .findFirst()
                .orElseThrow(() -> StoreReason.DAMAGED_FILE.refuse(file.path()));
        try {
            return GameRecord.replay(module.restore(saved), saved.actions());
        } catch (RefusedException | JsonObject.MalformedException | DateTimeException e) {
            throw StoreReason.DAMAGED_FILE.refuse(file.path());
        }
    }
}
