package games.yomi.cli;

import games.yomi.console.Seeding;
import games.yomi.console.text.Typed;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for playing that both games take. */
final class SeriesFlags {
    @Option(names = "--vs", paramLabel = "LEVEL")
    @Nullable
    Versus versus;

    @Option(names = "--seed", paramLabel = "TEXT")
    @Nullable
    String seed;

    @Option(names = "--games", paramLabel = "N")
    @Nullable
    Integer games;

    @Option(names = "--no-save")
    boolean noSave;

    Seats seats(Side person) {
        return new Seats(person, versus != null ? versus : Versus.NORMAL);
    }

    Seeding seeding() {
        return Seeding.of(Optional.ofNullable(seed == null ? null : Typed.withinLimit(seed)));
    }

    OptionalInt games() {
        return games == null ? OptionalInt.empty() : OptionalInt.of(UsageErrors.positive("--games", games));
    }
}
