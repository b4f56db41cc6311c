package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.Positions;
import games.yomi.command.SearchFlags;
import games.yomi.command.UsageReason;
import games.yomi.game.SearchOptions;
import picocli.CommandLine.Mixin;

/** The commands that answer questions about a position. */
record PositionCommands(Games games) {

    /** {@code yomi judge}: scores a guess, or judges a board. */
    final class Judge implements Command {
        @Mixin
        private final Positions positions = new Positions();

        @Override
        public int run(Context context) {
            if (positions.isEmpty()) {
                throw UsageReason.NO_POSITION.refuse();
            }
            return positions.answer(
                    context, position -> games.analyst(context, position).judge(position, context.messages()));
        }
    }

    /** {@code yomi solve}: the best next move from any position. */
    final class Solve implements Command {
        @Mixin
        private final SearchFlags search = new SearchFlags();

        @Mixin
        private final Positions positions = new Positions();

        @Override
        public int run(Context context) {
            SearchOptions options = search.options();
            return positions.answer(
                    context,
                    position -> context.withProgress(progress -> games.analyst(context, position)
                            .solve(position, options.reportingTo(progress), context.messages())));
        }
    }
}
