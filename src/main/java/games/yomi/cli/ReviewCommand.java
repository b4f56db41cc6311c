package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.UsageReason;
import games.yomi.game.Normaliser;
import games.yomi.repl.Archive;
import games.yomi.repl.ReviewPager;
import games.yomi.repl.Session;
import games.yomi.store.StoreReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code yomi review}: grades every move of a saved game, or of one that was played elsewhere. */
final class ReviewCommand implements Command {
    @Parameters(paramLabel = "ID|POSITION", descriptionKey = "position")
    private List<String> arguments = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec spec;

    private final Games games;

    ReviewCommand(Games games) {
        this.games = games;
    }

    @Override
    public int run(Context context) {
        try (Session session = new Session(context, games.all(), true, false)) {
            if (arguments.isEmpty() || (arguments.size() == 1 && isId(arguments.get(0), session.archive()))) {
                reviewSaved(session);
            } else {
                Normaliser.withinLimit(String.join(" ", arguments));
                new ReviewPager(session).open(games.analyst(context, arguments).replay(arguments), Optional.empty());
            }
        }
        return DONE;
    }

    /** One bare word that is no move, or any name that a player has given to a saved game's file. */
    private boolean isId(String argument, Archive archive) {
        String word = Normaliser.normalise(argument);
        return (word.matches("[^ ,;:=>→]*") && games.analysts().stream().noneMatch(analyst -> analyst.isMove(word)))
                || archive.peek(argument).isPresent();
    }

    private void reviewSaved(Session session) {
        // A saved game has its own rules.
        for (OptionSpec flag :
                Objects.requireNonNull(spec).commandLine().getParseResult().matchedOptions()) {
            if (!flag.inherited()) {
                throw UsageReason.FLAG_NEEDS.refuse(flag.longestName(), "review POSITION");
            }
        }
        Archive.LoadedGame loaded = arguments.isEmpty()
                ? session.archive().latestFinished().orElseThrow(StoreReason.NOTHING_TO_REVIEW::refuse)
                : session.archive().get(arguments.get(0));
        if (!loaded.isFinished()) {
            throw StoreReason.NOT_FINISHED.refuse(loaded.id());
        }
        new ReviewPager(session).open(loaded.game(), Optional.of(loaded.id()));
    }
}
