package games.yomi.cli;

import games.yomi.console.hitblow.HitBlowMatch;
import games.yomi.console.hitblow.StrategyReport;
import games.yomi.console.screen.ProgressBar;
import games.yomi.console.text.Typed;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yomi strategy}: the solver's whole hit-and-blow strategy. */
@Command
final class StrategyCommand implements YomiCommand {
    @Mixin(name = HitBlowMatch.GAME)
    final RuleFlags ruleFlags = new RuleFlags();

    @Mixin
    final SearchFlags search = new SearchFlags();

    @Option(names = "--out", paramLabel = "FILE")
    @Nullable
    Path out;

    @Override
    public int run(Context context) {
        if (context.game().orElse(GameName.HITBLOW) != GameName.HITBLOW) {
            throw UsageReason.FLAG_NEEDS.refuse("strategy", "--game hitblow");
        }
        HitBlowSolver solver = new HitBlowSolver(ruleFlags.rules());
        SearchOptions options = search.options();
        try {
            if (out != null) {
                requireWritable(out);
            }
            StrategyReport report;
            try (ProgressBar progress = context.progressBar()) {
                report = new StrategyReport(solver.strategy(options.reportingTo(progress)));
            }
            if (out != null) {
                report.writeTo(out);
            }
            context.output.show(report.summary(context.messages));
            return Exit.DONE;
        } catch (IOException e) {
            context.complain(context.messages.text(
                    "failed.write", Typed.visible(String.valueOf(out)), context.messages.cause(e)));
            return Exit.FAILED;
        }
    }

    /** Fails before a long search rather than after it, and leaves the file as it was in case the search is stopped. */
    private static void requireWritable(Path file) throws IOException {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(Files.createFile(file));
        } else if (Files.isRegularFile(file) || Files.isDirectory(file)) {
            Files.newOutputStream(file, StandardOpenOption.APPEND).close();
        }
    }
}
