package games.yomi.cli;

import games.yomi.game.Names;
import java.util.ArrayList;
import java.util.List;

/** The commands besides play. */
enum Subcommand {
    JUDGE,
    SOLVE,
    STRATEGY,
    RESUME,
    REVIEW,
    HISTORY,
    STATS,
    COMPLETION;

    /** Those that the arguments could be naming. Reading a command's flags takes time, so the rest are left out. */
    static List<Subcommand> namedIn(List<String> args) {
        List<Subcommand> named = new ArrayList<>();
        for (Subcommand subcommand : values()) {
            if (args.contains(Names.of(subcommand))) {
                named.add(subcommand);
            }
        }
        return named;
    }

    YomiCommand create() {
        return switch (this) {
            case JUDGE -> new JudgeCommand();
            case SOLVE -> new SolveCommand();
            case STRATEGY -> new StrategyCommand();
            case RESUME -> new ResumeCommand();
            case REVIEW -> new ReviewCommand();
            case HISTORY -> new HistoryCommand();
            case STATS -> new StatsCommand();
            case COMPLETION -> new CompletionCommand();
        };
    }
}
