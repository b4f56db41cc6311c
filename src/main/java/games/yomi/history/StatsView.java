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
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Totals, streaks and charts for each rule set and mode. */
public record StatsView(Messages messages, LocalDate today) {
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
            Map<String, ResultsJson> opponents,
            @Nullable Integer dailyStreak,
            @Nullable Integer bestDailyStreak,
            @Nullable Integer puzzlesSolved) {}

    /**
     * The statistics of games that are listed newest first.
     *
     * @param puzzles the number solved, by game
     */
    public List<Report> of(List<Summary> games, Map<Variant, RecentForm> forms, Map<String, Integer> puzzles) {
        List<Report> reports = new ArrayList<>();
        Statistics.byVariant(games).entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().game()))
                .forEach(entry -> {
                    Variant variant = entry.getKey();
                    RecentForm form = forms.getOrDefault(variant, new RecentForm(List.of()));
                    reports.add(new Report(
                            json(variant, entry.getValue(), form, puzzles), lines(variant, entry.getValue(), form)));
                });
        List<String> footnote = reports.isEmpty()
                ? messages.lines("stats.empty")
                : messages.lines("stats.ranked").stream().map(Style.FAINT::on).toList();
        puzzles.forEach((game, solved) -> reports.add(Report.text(
                Style.STRONG.on(messages.text(game + ".name")), "  " + messages.text("stats.puzzles", solved), "")));
        return Lists.append(reports, Report.text(footnote));
    }

    private List<Object> json(Variant variant, Statistics stats, RecentForm form, Map<String, Integer> puzzles) {
        Map<String, ResultsJson> opponents = new LinkedHashMap<>();
        stats.byOpponent().forEach((versus, against) -> opponents.put(Names.of(versus), new ResultsJson(against)));
        Statistics.Streak streak = stats.streak();
        Optional<DailyCalendar> calendar = stats.calendar(today);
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
                        opponents,
                        calendar.map(DailyCalendar::streak).orElse(null),
                        calendar.map(DailyCalendar::bestStreak).orElse(null),
                        puzzles.get(variant.game())),
                form.json());
    }

    private List<String> lines(Variant variant, Statistics stats, RecentForm form) {
        List<String> lines = new ArrayList<>();
        int played = stats.games().size();
        if (variant.contest()) {
            int won = stats.count(Result.WON);
            lines.add(messages.text("stats.won", played, won, Math.round(100.0 * won / played)));
            lines.add(messages.text(
                    "stats.streak", stats.streak().current(), stats.streak().best()));
        } else {
            lines.add(messages.text("stats.played", played));
        }
        lines.addAll(opponents(stats.byOpponent()));
        stats.fewestGuesses().ifPresent(fewest -> lines.add(messages.text("stats.fewest", fewest)));
        stats.averageGuesses().ifPresent(average -> {
            OptionalDouble optimal = variant.rules().optimalAverage();
            String beside =
                    optimal.isPresent() ? messages.text("stats.optimal", Numbers.fixed(optimal.getAsDouble(), 2)) : "";
            lines.add(messages.text("stats.average", Numbers.fixed(average, 2), beside));
            lines.addAll(Charts.histogram(stats.gamesByGuesses()));
        });
        lines.addAll(form.lines(messages));
        stats.calendar(today).ifPresent(calendar -> {
            lines.add(messages.text("stats.daily", calendar.streak(), calendar.bestStreak()));
            lines.addAll(calendar.lines(messages));
        });
        lines.replaceAll(line -> "  " + line);
        lines.add(0, Style.STRONG.on(variant.title(messages)));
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
        return Stream.concat(Stream.of(name), Stream.of(Result.values()).map(cell))
                .toArray(String[]::new);
    }
}
