package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.history.HistoryView;
import games.yomi.history.StatsView;
import games.yomi.repl.Archive;
import games.yomi.repl.Series;
import games.yomi.repl.Session;
import games.yomi.screen.Escaper;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.store.StoreReason;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that open saved games. */
record ArchiveCommands(Games games) {

    /** {@code yomi resume}: goes on with an unfinished game. */
    final class Resume implements Command {
        @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
        private @Nullable String id;

        @Option(names = "--mouse")
        private boolean mouse;

        @Option(names = "--no-save")
        private boolean noSave;

        @Override
        public int run(Context context) {
            try (Session session = new Session(context, games.all(), !noSave, mouse)) {
                new Series(session, OptionalInt.empty()).play(session.resume(Optional.ofNullable(id)));
            }
            return DONE;
        }
    }

    /** {@code yomi review}: grades every move of a finished game. */
    final class Review implements Command {
        @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
        private @Nullable String id;

        @Override
        public int run(Context context) {
            Archive archive = new Archive(context, games.all());
            Archive.LoadedGame loaded = id != null
                    ? archive.get(id)
                    : archive.latestFinished().orElseThrow(StoreReason.NOTHING_TO_REVIEW::refuse);
            if (!loaded.isFinished()) {
                throw StoreReason.NOT_FINISHED.refuse(loaded.id());
            }
            List<Report> review = context.withProgress(progress -> loaded.game().review(context.messages(), progress));
            String title = Escaper.visible(loaded.id()) + "  "
                    + loaded.game().setup().variant().title(context.messages());
            context.output().show(Report.text(Style.STRONG.on(title), ""));
            review.forEach(context.output()::show);
            return DONE;
        }
    }

    /** {@code yomi history}: lists saved games. */
    final class History implements Command {
        // Any more would scroll the newest off the screen.
        private static final int MOST_IN_A_TERMINAL = 20;

        @Option(names = "--all")
        private boolean all;

        @Override
        public int run(Context context) {
            int limit = all || context.isJson() || !context.environment().terminal()
                    ? Integer.MAX_VALUE
                    : MOST_IN_A_TERMINAL;
            new HistoryView(context.messages(), context.environment().zone())
                    .show(new Archive(context, games.all()).summaries(), limit, context.output()::show);
            return DONE;
        }
    }

    /** {@code yomi stats}: totals, streaks and charts. */
    final class Stats implements Command {
        @Override
        public int run(Context context) {
            new StatsView(context.messages())
                    .of(new Archive(context, games.all()).summaries())
                    .forEach(context.output()::show);
            return DONE;
        }
    }
}
