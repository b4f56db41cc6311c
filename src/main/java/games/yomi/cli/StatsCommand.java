package games.yomi.cli;

import games.yomi.console.archive.Stats;
import games.yomi.console.screen.Report;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code yomi stats}: totals, streaks and charts. */
@Command
final class StatsCommand implements YomiCommand {
    @Override
    public int run(Context context) {
        reports(context).forEach(context.output::show);
        return Exit.DONE;
    }

    static List<Report> reports(Context context) {
        return new Stats(context.messages).of(context.archive().summaries());
    }
}
