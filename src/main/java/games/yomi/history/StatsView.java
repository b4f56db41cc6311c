package games.yomi.history;

import static games.yomi.screen.TextTable.Align.LEFT;
import static games.yomi.screen.TextTable.Align.RIGHT;

import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Result;
import games.yomi.game.Versus;
import games.yomi.screen.Charts;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Totals, streaks and charts for each rule set and mode. */
public record StatsView(Messages messages) {
    private record ResultsJson(int played, int won, int drawn, int lost) {
        ResultsJson(Statistics stats) {
            this(stats.games().size(), stats.count(Result.WON), stats.count(Result.DRAWN), stats.count(Result.LOST));
        }
    }

    private record DetailsJson(
            String mode,
            Object rules,
            int streak,
            int bestStreak,
            @Nullable Integer fewestGuesses,
            Map<Integer, Integer> guesses,
            Map<String, ResultsJson> opponents) {}

    /** The statistics of games that are listed newest first. */
    public List<Report> of(List<Summary> games) {
        List<Report> reports = Statistics.byVariant(games).entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().game()))
                .map(entry ->
                        new Report(json(entry.getKey(), entry.getValue()), lines(entry.getKey(), entry.getValue())))
                .toList();
        List<String> footnote = reports.isEmpty()
                ? messages.lines("stats.empty")
                : messages.lines("stats.ranked").stream().map(Style.FAINT::on).toList();
        return Lists.append(reports, Report.text(footnote));
    }

    private static List<Object> json(Variant variant, Statistics stats) {
        Map<String, ResultsJson> opponents = new LinkedHashMap<>();
        stats.byOpponent().forEach((versus, against) -> opponents.put(Names.of(versus), new ResultsJson(against)));
        Statistics.Streak streak = stats.streak();
        return List.of(
                Map.of("game", variant.game()),
                new ResultsJson(stats),
                new DetailsJson(
                        variant.mode(),
                        variant.rules(),
                        streak.current(),
                        streak.best(),
                        stats.fewestGuesses().orElse(null),
                        stats.gamesByGuesses(),
                        opponents));
    }

    private List<String> lines(Variant variant, Statistics stats) {
        List<String> lines = new ArrayList<>(List.of(Style.STRONG.on(variant.title(messages))));
        int played = stats.games().size();
        if (variant.contest()) {
            int won = stats.count(Result.WON);
            lines.add("  " + messages.text("stats.won", played, won, Math.round(100.0 * won / played)));
            lines.add("  "
                    + messages.text(
                            "stats.streak",
                            stats.streak().current(),
                            stats.streak().best()));
        } else {
            lines.add("  " + messages.text("stats.played", played));
        }
        lines.addAll(opponents(stats.byOpponent()));
        stats.fewestGuesses().ifPresent(fewest -> lines.add("  " + messages.text("stats.fewest", fewest)));
        stats.averageGuesses().ifPresent(average -> {
            OptionalDouble optimal = variant.rules().optimalAverage();
            String beside =
                    optimal.isPresent() ? messages.text("stats.optimal", Numbers.fixed(optimal.getAsDouble(), 2)) : "";
            lines.add("  " + messages.text("stats.average", Numbers.fixed(average, 2), beside));
            lines.addAll(Charts.histogram(stats.gamesByGuesses()));
        });
        return Lists.append(lines, "");
    }

    private List<String> opponents(SortedMap<Versus, Statistics> opponents) {
        TextTable table = new TextTable(LEFT, RIGHT, RIGHT, RIGHT);
        table.add(row(messages.text("stats.against"), result -> messages.name("result", result)));
        opponents.forEach((versus, against) ->
                table.add(row(messages.name("versus", versus), result -> Numbers.grouped(against.count(result)))));
        return opponents.isEmpty() ? List.of() : table.lines();
    }

    private static String[] row(String name, Function<Result, String> cell) {
        return Stream.concat(Stream.of("  " + name), Stream.of(Result.values()).map(cell))
                .toArray(String[]::new);
    }
}
