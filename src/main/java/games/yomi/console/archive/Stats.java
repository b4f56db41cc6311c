package games.yomi.console.archive;

import static games.yomi.console.text.Table.Align.LEFT;
import static games.yomi.console.text.Table.Align.RIGHT;

import games.yomi.console.Match;
import games.yomi.console.Standing;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Charts;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Numbers;
import games.yomi.console.text.Style;
import games.yomi.console.text.Table;
import games.yomi.game.Names;
import games.yomi.game.Result;
import games.yomi.game.Versus;
import games.yomi.json.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Totals, streaks and charts for each rule set and mode. */
public record Stats(Messages messages) {
    /** The statistics of games that are listed newest first. */
    public List<Report> of(List<Summary> games) {
        Map<Match<?>, Tally> tallies = new LinkedHashMap<>();
        for (int i = games.size() - 1; i >= 0; i--) {
            Summary game = games.get(i);
            if (game.result().isPresent() && game.standing() != Standing.PRACTICE) {
                tallies.computeIfAbsent(game.kind(), kind -> new Tally()).add(game);
            }
        }
        List<Report> reports = new ArrayList<>();
        tallies.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().game()))
                .forEach(entry -> reports.add(report(entry.getKey(), entry.getValue())));
        reports.add(Report.text(
                tallies.isEmpty()
                        ? List.of(messages.text("stats.empty"))
                        : messages.text("stats.ranked")
                                .lines()
                                .map(Style.FAINT::on)
                                .toList()));
        return reports;
    }

    private Report report(Match<?> kind, Tally tally) {
        return new Report(json(kind, tally), lines(kind, tally));
    }

    private static JsonObject json(Match<?> kind, Tally tally) {
        Map<String, Object> guesses = new LinkedHashMap<>();
        tally.gamesByGuesses().forEach((needed, count) -> guesses.put(needed.toString(), count));
        Map<String, Object> opponents = new LinkedHashMap<>();
        tally.byOpponent().forEach((versus, against) -> opponents.put(Names.of(versus), results(against)));
        return JsonObject.of("game", kind.game())
                .with(results(tally))
                .with("mode", kind.mode())
                .with("rules", kind.rules())
                .with("streak", tally.streak())
                .with("bestStreak", tally.bestStreak())
                .withOptional("fewestGuesses", tally.fewestGuesses())
                .with("guesses", new JsonObject(guesses))
                .with("opponents", new JsonObject(opponents));
    }

    private static JsonObject results(Tally tally) {
        JsonObject json = JsonObject.of("played", tally.played());
        for (Result result : Result.values()) {
            json = json.with(Names.of(result), tally.count(result));
        }
        return json;
    }

    private List<String> lines(Match<?> kind, Tally tally) {

        List<String> lines = new ArrayList<>();
        lines.add(Style.STRONG.on(kind.view(messages).title()));
        if (kind.isContest()) {
            int won = tally.count(Result.WON);
            lines.add("  " + messages.text("stats.won", tally.played(), won, Math.round(100.0 * won / tally.played())));
            lines.add("  " + messages.text("stats.streak", tally.streak(), tally.bestStreak()));
        } else {
            lines.add("  " + messages.text("stats.played", tally.played()));
        }
        lines.addAll(opponents(tally));
        tally.fewestGuesses().ifPresent(fewest -> lines.add("  " + messages.text("stats.fewest", fewest)));
        tally.averageGuesses().ifPresent(average -> {
            OptionalDouble optimal = kind.optimalAverage();
            String beside = optimal.isPresent()
                    ? messages.text("stats.optimal", Numbers.rounded(optimal.getAsDouble(), 2))
                    : "";
            lines.add("  " + messages.text("stats.average", Numbers.rounded(average, 2), beside));
            lines.addAll(Charts.histogram(tally.gamesByGuesses()));
        });
        lines.add("");
        return lines;
    }

    private List<String> opponents(Tally tally) {
        SortedMap<Versus, Tally> opponents = tally.byOpponent();
        Table table = new Table(LEFT, RIGHT, RIGHT, RIGHT);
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
