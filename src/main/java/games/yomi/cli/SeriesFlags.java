package games.yomi.cli;

import games.yomi.command.Context;
import games.yomi.command.UsageReason;
import games.yomi.game.Normaliser;
import games.yomi.game.Versus;
import games.yomi.repl.GameModule;
import games.yomi.repl.Session;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how games follow each other, and whether they are kept. */
final class SeriesFlags {
    @Option(names = "--seed", paramLabel = "TEXT")
    private @Nullable String seed;

    @Option(names = "--games", paramLabel = "N")
    private @Nullable String count;

    @Option(names = "--no-save")
    private boolean noSave;

    boolean playsAll() {
        return count != null && Normaliser.normalise(count).equals("all");
    }

    GameModule.Options options(Optional<Versus> versus) {
        return new GameModule.Options(versus, Optional.ofNullable(seed).map(Normaliser::withinLimit), games());
    }

    Session openSession(Context context, Games games, boolean mouse) {
        // Bots stay out of a person's statistics unless they are given a folder.
        boolean save = !noSave && (!context.isJson() || context.namedFolder().isPresent());
        return new Session(context, games.all(), save, mouse);
    }

    private OptionalInt games() {
        if (count == null || playsAll()) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of(UsageReason.positive("--games", Integer.parseInt(count)));
        } catch (NumberFormatException e) {
            throw UsageReason.NOT_A_NUMBER.refuse("--games", count);
        }
    }
}
