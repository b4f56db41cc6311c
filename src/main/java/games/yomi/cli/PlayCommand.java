package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.UsageReason;
import games.yomi.game.Normaliser;
import games.yomi.game.Versus;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.MainMenu;
import games.yomi.repl.Series;
import games.yomi.repl.Session;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yomi}: plays the game that the flags choose, or asks. */
final class PlayCommand implements Command {
    @Option(names = "--vs", paramLabel = "LEVEL")
    private @Nullable Versus versus;

    @Option(names = "--seed", paramLabel = "TEXT")
    private @Nullable String seed;

    @Option(names = "--games", paramLabel = "N")
    private @Nullable Integer count;

    @Option(names = "--no-save")
    private boolean noSave;

    @Mixin
    final CommonFlags common = new CommonFlags();

    private final Games games;

    PlayCommand(Games games) {
        this.games = games;
    }

    @Override
    public int run(Context context) {
        Optional<GameModule> game =
                context.isJson() || context.game().isPresent() ? Optional.of(games.chosen(context)) : Optional.empty();
        boolean mouse = game.isPresent() && game.get().usesMouse();
        if (context.isJson() && mouse) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--mouse", "--json");
        }
        GameModule.Options options = new GameModule.Options(
                Optional.ofNullable(versus),
                Optional.ofNullable(seed).map(Normaliser::withinLimit),
                count == null ? OptionalInt.empty() : OptionalInt.of(UsageReason.positive("--games", count)));
        // Bots stay out of a person's statistics unless they are given a folder.
        boolean save = !noSave && (!context.isJson() || context.namedFolder().isPresent());
        try (Session session = new Session(context, games.all(), save, mouse)) {
            Optional<GameRecord<?, ?>> first = game.isPresent()
                    ? Optional.of(game.get().start(options, session))
                    : MainMenu.of(games.all(), options, session).ask(session);
            first.ifPresent(new Series(session, options.games())::play);
        }
        return DONE;
    }
}
