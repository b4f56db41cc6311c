package games.yomi.cli;

import games.yomi.console.archive.History;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code yomi history}: lists saved games. */
@Command
final class HistoryCommand implements YomiCommand {
    // Any more would scroll the newest off the screen.
    private static final int MOST_IN_A_TERMINAL = 20;

    @Option(names = "--all")
    boolean all;

    @Override
    public int run(Context context) {
        int limit = all || context.isJson() || !context.environment.terminal() ? Integer.MAX_VALUE : MOST_IN_A_TERMINAL;
        new History(context.messages, context.environment.zone())
                .show(context.archive().summaries(), limit, context.output::show);
        return Exit.DONE;
    }
}
