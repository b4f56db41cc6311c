package games.yomi.hitblow.ui;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.SearchFlags;
import games.yomi.command.UsageReason;
import games.yomi.game.Lists;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.hitblow.solver.Strategy;
import games.yomi.screen.Charts;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yomi strategy}: the solver's whole strategy, summed up or written out. */
final class StrategyCommand implements Command {
    private record StrategyJson(
            int secrets,
            long total,
            int worst,
            boolean optimal,
            List<Integer> counts,
            @Nullable Integer found) {}

    @Mixin(name = HitBlowModule.NAME)
    private final RuleFlags ruleFlags = new RuleFlags();

    @Mixin
    private final SearchFlags search = new SearchFlags();

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path out;

    @Override
    public int run(Context context) {
        context.requireGame(HitBlowModule.NAME, "strategy");
        HitBlowRules rules = ruleFlags.rules();
        HitBlowSolver solver = new HitBlowSolver(rules);
        SearchOptions options = search.options();
        if (out != null) {
            requireWritable(out);
        }
        Strategy strategy = context.withProgress(progress -> solver.strategy(options.reportingTo(progress)));
        if (out != null) {
            write(strategy, out);
        }
        StrategyJson json = new StrategyJson(
                strategy.secrets(),
                strategy.total(),
                strategy.worst(),
                strategy.optimal(),
                strategy.secretsByGuesses(),
                rules.hasLimit() ? strategy.found() : null);
        context.output()
                .show(Report.of(json, context.isJson() ? List.of() : summary(strategy, rules, context.messages())));
        return DONE;
    }

    private static List<String> summary(Strategy strategy, HitBlowRules rules, Messages messages) {
        List<Integer> counts = strategy.secretsByGuesses();
        SortedMap<Integer, Integer> histogram = new TreeMap<>();
        for (int i = 0; i < counts.size(); i++) {
            histogram.put(i + 1, counts.get(i));
        }
        double average = (double) strategy.total() / strategy.secrets();
        boolean findsAll = strategy.found() == strategy.secrets();
        List<String> lines = new ArrayList<>(List.of(
                Style.STRONG.on(messages.text("strategy.total", strategy.total(), strategy.secrets())),
                messages.text("strategy.average", Numbers.fixed(average, 4), strategy.worst()),
                messages.text(
                        !strategy.optimal()
                                ? "strategy.unproved"
                                : findsAll ? "strategy.optimal" : "strategy.optimal.found"),
                messages.faint("strategy.chart")));
        if (rules.hasLimit()) {
            lines.add(2, messages.text("strategy.found", rules.tries(), strategy.found(), strategy.secrets()));
        }
        Charts.histogram(histogram).forEach(row -> lines.add("  " + row));
        return lines;
    }

    /** Fails before a long search rather than after it, and leaves the file as it was in case the search is stopped. */
    private static void requireWritable(Path file) {
        try {
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(Files.createFile(file));
            } else if (Files.isRegularFile(file) || Files.isDirectory(file)) {
                Files.newOutputStream(file, StandardOpenOption.APPEND).close();
            }
        } catch (IOException e) {
            throw UsageReason.CANNOT_WRITE.refuse(file, e);
        }
    }

    /** One line for each secret: the guesses in order, the last being the secret. */
    private static void write(Strategy strategy, Path file) {
        try (Writer writer = Files.newBufferedWriter(file)) {
            strategy.forEachGame(guesses -> {
                try {
                    writer.write(Lists.joined(guesses, " ") + "\n");
                } catch (IOException e) {
                    throw UsageReason.CANNOT_WRITE.refuse(file, e);
                }
            });
        } catch (IOException e) {
            throw UsageReason.CANNOT_WRITE.refuse(file, e);
        }
    }
}
