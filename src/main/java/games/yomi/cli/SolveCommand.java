package games.yomi.cli;

import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.hitblow.HitBlowPositions;
import games.yomi.console.screen.ProgressBar;
import games.yomi.console.screen.Report;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.console.tictactoe.TicTacToePositions;
import games.yomi.game.SearchOptions;
import java.util.function.BiFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code yomi solve}: the best next move from any position. */
@Command
final class SolveCommand implements YomiCommand {
    @Mixin(name = HitBlowMatch.GAME)
    final RuleFlags ruleFlags = new RuleFlags();

    @Mixin(name = TicTacToeMatch.GAME)
    final BoardFlags boardFlags = new BoardFlags();

    @Mixin
    final SearchFlags search = new SearchFlags();

    @Mixin
    final Positions positions = new Positions();

    @Override
    public int run(Context context) {
        BiFunction<String, SearchOptions, Report> solver = switch (context.requiredGame()) {
            case HITBLOW -> HitBlowPositions.solver(ruleFlags.rules(), context.messages);
            case TICTACTOE -> TicTacToePositions.solver(boardFlags.rules(), context.messages);
        };
        SearchOptions options = search.options();
        return positions.answer(context, position -> {
            // A search may be long, so earlier answers must not wait behind it.
            context.output.flush();
            try (ProgressBar progress = context.progressBar()) {
                return solver.apply(position, options.reportingTo(progress));
            }
        });
    }
}
