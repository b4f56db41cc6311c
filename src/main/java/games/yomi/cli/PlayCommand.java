package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.UsageReason;
import games.yomi.game.Versus;
import games.yomi.repl.GameModule;
import games.yomi.repl.Series;
import games.yomi.repl.Session;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yomi}: plays the game that the flags choose, or asks. */
final class PlayCommand implements Command {
    @Option(names = "--vs", paramLabel = "LEVEL")
    private @Nullable Versus versus;

    @Mixin
    private final SeriesFlags series = new SeriesFlags();

    @Mixin
    final CommonFlags common = new CommonFlags();

    private final Games games;

    PlayCommand(Games games) {
        this.games = games;
    }

    @Override
    public int run(Context context) {
        boolean needsGame = context.isJson() || context.game().isPresent() || series.playsAll();
        Optional<GameModule> game = needsGame ? Optional.of(games.chosen(context)) : Optional.empty();
        boolean mouse = game.isPresent() && game.get().usesMouse();
        if (context.isJson() && mouse) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--mouse", "--json");
        }
        GameModule.Options options = series.options(Optional.ofNullable(versus));
        try (Session session = series.openSession(context, games, mouse)) {
            if (game.isEmpty()) {
                new Series(session, options.games()).playFromMenu(options);
            } else if (series.playsAll()) {
                game.get().playAll(options, session);
            } else {
                new Series(session, options.games()).play(game.get().start(options, session));
            }
        }
        return DONE;
    }
}
