package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.repl.Archive;
import games.yomi.repl.ReviewScreen;
import games.yomi.repl.Session;
import games.yomi.store.StoreReason;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** {@code yomi review}: grades every move of a finished game. */
final class ReviewCommand implements Command {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    private @Nullable String id;

    private final Games games;

    ReviewCommand(Games games) {
        this.games = games;
    }

    @Override
    public int run(Context context) {
        try (Session session = new Session(context, games.all(), true, false)) {
            Archive.LoadedGame loaded = id != null
                    ? session.archive().get(id)
                    : session.archive().latestFinished().orElseThrow(StoreReason.NOTHING_TO_REVIEW::refuse);
            if (!loaded.isFinished()) {
                throw StoreReason.NOT_FINISHED.refuse(loaded.id());
            }
            new ReviewScreen(session).open(loaded.game(), Optional.of(loaded.id()));
        }
        return DONE;
    }
}
