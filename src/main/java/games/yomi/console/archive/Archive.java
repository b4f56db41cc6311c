package games.yomi.console.archive;

import games.yomi.console.Match;
import games.yomi.console.Playthrough;
import games.yomi.console.text.Typed;
import games.yomi.game.RefusedException;
import games.yomi.game.Seats;
import games.yomi.json.MalformedJsonException;
import games.yomi.store.GameFile;
import games.yomi.store.GameStore;
import games.yomi.store.SavedGame;
import games.yomi.store.StoreReason;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The games in a store. A file that cannot be opened is reported and passed over.
 *
 * @param restorer makes the match of a saved game; empty for a game that this release does not know
 * @param only the one game to look at, if the user chose one
 */
public record Archive(
        GameStore store,
        Function<SavedGame, Optional<Match<?>>> restorer,
        Optional<String> only,
        Consumer<RefusedException> warnings) {

    /** The game with this ID if there is one, or a refusal if it cannot be opened. */
    public Optional<KeptGame> find(String id) {
        return store.find(id).flatMap(file -> open(file, Playthrough::verify));
    }

    /** The game with an ID that a person typed, or a refusal. */
    public KeptGame get(String id) {
        return find(id).or(() -> find(Typed.normalise(id))).orElseThrow(() -> ArchiveReason.NO_SUCH_GAME.refuse(id));
    }

    public Optional<KeptGame> latestUnfinished() {
        return latest(store.unfinished(), false);
    }

    public Optional<KeptGame> latestFinished() {
        return latest(store.all(), true);
    }

    /** Every game, newest first. */
    public List<Summary> summaries() {
        Map<List<Object>, Match<?>> kinds = new ConcurrentHashMap<>();
        return store.all().parallelStream()
                .flatMap(file -> openOrWarn(file, game -> {}).stream())
                .map(kept -> summarise(kept, kinds))
                .sorted(Comparator.comparing(Summary::played)
                        .thenComparing(Summary::id)
                        .reversed())
                .toList();
    }

    /** Goes by the files' times, so that only the newest need be read. */
    private Optional<KeptGame> latest(List<GameFile> files, boolean finished) {
        for (GameFile file : GameFile.newestFirst(files)) {
            Optional<KeptGame> kept =
                    openOrWarn(file, Playthrough::verify).filter(game -> game.isFinished() == finished);
            if (kept.isPresent()) {
                return kept;
            }
        }
        return Optional.empty();
    }

    private Optional<KeptGame> openOrWarn(GameFile file, Consumer<Playthrough<?>> check) {
        try {
            return open(file, check);
        } catch (RefusedException refused) {
            synchronized (warnings) {
                warnings.accept(refused);
            }
            return Optional.empty();
        }
    }

    private Optional<KeptGame> open(GameFile file, Consumer<Playthrough<?>> check) {
        return file.read()
                .map(saved -> {
                    try {
                        Match<?> match =
                                restorer.apply(saved).orElseThrow(() -> StoreReason.DAMAGED_FILE.refuse(file.path()));
                        Playthrough<?> game = Playthrough.replay(match, saved.actions());
                        check.accept(game);
                        return new KeptGame(file.id(), saved.played(), game);
                    } catch (RefusedException | MalformedJsonException e) {
                        throw StoreReason.DAMAGED_FILE.refuse(file.path());
                    }
                })
                .filter(this::isWanted);
    }

    private boolean isWanted(KeptGame kept) {
        return only.isEmpty() || only.get().equals(kept.game().match().game());
    }

    private static Summary summarise(KeptGame kept, Map<List<Object>, Match<?>> kinds) {
        Playthrough<?> game = kept.game();
        Match<?> match = game.match();
        Match<?> kind = kinds.computeIfAbsent(List.of(match.game(), match.rules(), match.mode()), key -> match);
        return new Summary(
                kept.id(),
                kept.played(),
                kind,
                match.seats().map(Seats::versus),
                match.occasion(),
                game.result(),
                game.standing(),
                game.guessesNeeded());
    }
}
