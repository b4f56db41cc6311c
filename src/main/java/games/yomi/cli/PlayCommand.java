package games.yomi.cli;

import games.yomi.console.Playthrough;
import games.yomi.console.Series;
import games.yomi.console.Sitting;
import games.yomi.console.hitblow.DailyPuzzle;
import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.tictactoe.TicTacToeMatch;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Mixin;

/** {@code yomi}: plays the game that the flags choose, or asks. */
final class PlayCommand implements YomiCommand {
    @Mixin(name = HitBlowMatch.GAME)
    final HitBlowFlags hitBlow = new HitBlowFlags();

    @Mixin(name = TicTacToeMatch.GAME)
    final TicTacToeFlags ticTacToe = new TicTacToeFlags();

    @Mixin
    final SeriesFlags series = new SeriesFlags();

    @Mixin
    final CommonFlags common = new CommonFlags();

    @Override
    public int run(Context context) {
        Optional<GameName> game = context.isJson() ? Optional.of(context.requiredGame()) : context.game();
        if (context.isJson() && ticTacToe.mouse) {
            throw UsageReason.FLAGS_CONFLICT.refuse("--mouse", "--json");
        }
        OptionalInt games = series.games();
        // Bots stay out of a person's statistics unless they are given a folder.
        boolean save =
                !series.noSave && (!context.isJson() || context.namedFolder().isPresent());
        try (Sitting sitting = context.sit(save, ticTacToe.mouse)) {
            Optional<Playthrough<?>> first = game.isPresent()
                    ? Optional.of(open(game.get(), context, sitting))
                    : new MainMenu(this, context, sitting).ask();
            if (first.isPresent()) {
                new Series(sitting, games).play(first.get());
            }
        }
        return Exit.DONE;
    }

    /** The game that the flags describe. */
    Playthrough<?> open(GameName game, Context context, Sitting sitting) {
        return switch (game) {
            case HITBLOW -> {
                hitBlow.check(series);
                yield hitBlow.daily ? daily(context, sitting) : Playthrough.start(hitBlow.match(series));
            }
            case TICTACTOE -> Playthrough.start(ticTacToe.match(series));
        };
    }

    private Playthrough<?> daily(Context context, Sitting sitting) {
        LocalDate today = LocalDate.ofInstant(sitting.clock().instant(), context.environment.zone());
        return new DailyPuzzle(hitBlow.ruleFlags.rules(), today).open(sitting.autosave(), context::archive);
    }
}
