package games.yomi.cli;

import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.hitblow.HitBlowPositions;
import games.yomi.console.screen.ProgressBar;
import games.yomi.console.screen.Report;
import games.yomi.console.tictactoe.TicTacToeMatch;
import games.yomi.console.tictactoe.TicTacToePositions;
import games.yomi.game.SearchOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code yomi solve}: the best next move from any position. */
@Command
final class SolveCommand implements YomiCommand {
    @Mixin(name = HitBlowMatch.GAME)
    final RuleFlags ruleFlags = new RuleFlags();

    @Mixin(name = TicTacToeMatch.GAME)
    final BoardFlags boardFlags = new BoardFlags();

    @Mixin
    final SearchFlags search = new SearchFlags();

    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    List<String> arguments = new ArrayList<>();

    @Override
    public int run(Context context) {
        BiFunction<String, SearchOptions, Report> solver = switch (context.requiredGame()) {
            case HITBLOW -> HitBlowPositions.solver(ruleFlags.rules(), context.messages);
            case TICTACTOE -> TicTacToePositions.solver(boardFlags.rules(), context.messages);
        };
        SearchOptions options = search.options();
        return context.answer(arguments, position -> {
            try (ProgressBar progress = context.progressBar()) {
                return solver.apply(position, options.reportingTo(progress));
            }
        });
    }
}
