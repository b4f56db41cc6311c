package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.UsageReason;
import games.yomi.game.Level;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Seeding;
import games.yomi.repl.Series;
import games.yomi.repl.Session;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yomi puzzle}: puzzles made from a seed. */
final class PuzzleCommand implements Command {
    enum PuzzleLevel {
        EASY,
        NORMAL,
        HARD
    }

    @Option(names = "--level", paramLabel = "LEVEL")
    private PuzzleLevel level = PuzzleLevel.NORMAL;

    @Mixin
    private final SeriesFlags series = new SeriesFlags();

    private final Games games;

    PuzzleCommand(Games games) {
        this.games = games;
    }

    @Override
    public int run(Context context) {
        if (series.playsAll()) {
            throw UsageReason.FLAGS_CONFLICT.refuse("puzzle", "--games all");
        }
        GameModule.Options options = series.options(Optional.empty());
        // With no game chosen, the puzzle is for the first.
        GameModule.Analyst analyst = context.game().isPresent()
                ? games.analyst(context)
                : games.all().get(0).analyst().orElseThrow();
        GameSetup<?, ?> puzzle = analyst.puzzle(Level.valueOf(level.name()), Seeding.of(options.seed()));
        try (Session session = series.openSession(context, games, false)) {
            new Series(session, options.games()).play(GameRecord.start(puzzle));
        }
        return DONE;
    }
}
