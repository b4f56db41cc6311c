package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.repl.HistoryMenu;
import games.yomi.repl.Series;
import games.yomi.repl.Session;
import games.yomi.repl.StatsReporter;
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

    /** {@code yomi history}: lists saved games. */
    final class History implements Command {
        @Option(names = "--all")
        private boolean all;

        @Override
        public int run(Context context) {
            try (Session session = new Session(context, games.all(), true, false)) {
                new HistoryMenu(session).show(all).ifPresent(new Series(session, OptionalInt.empty())::play);
            }
            return DONE;
        }
    }

    /** {@code yomi stats}: totals, streaks and charts. */
    final class Stats implements Command {
        @Override
        public int run(Context context) {
            try (Session session = new Session(context, games.all(), true, false)) {
                new StatsReporter(session).reports().forEach(session::print);
            }
            return DONE;
        }
    }

    /** {@code yomi practice}: tries the player's own mistakes again. */
    final class PracticeMistakes implements Command {
        @Option(names = "--no-save")
        private boolean noSave;

        @Override
        public int run(Context context) {
            try (Session session = new Session(context, games.all(), !noSave, false)) {
                new Series(session, OptionalInt.empty()).practise();
            }
            return DONE;
        }
    }
}
