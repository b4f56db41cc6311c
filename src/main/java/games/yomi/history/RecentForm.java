package games.yomi.history;

import games.yomi.screen.Charts;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** How well the latest games of one variant were played. They are listed oldest first, and each has an accuracy. */
public record RecentForm(List<Assessment> games) {
    public static final int GAMES = 20;

    private static final int CHART_ROWS = 5;

    record FormJson(
            @Nullable Double accuracy,
            @Nullable Boolean accuracyExact,
            @Nullable List<Double> accuracies,
            @Nullable Double averageCost,
            @Nullable Double averageLuck,
            @Nullable String commonestMistake) {}

    FormJson json() {
        return new FormJson(
                forJson(accuracy()),
                games.isEmpty() ? null : isExact(),
                games.isEmpty() ? null : accuracies(),
                forJson(average(Assessment.CostAndLuck::cost)),
                forJson(average(Assessment.CostAndLuck::luck)),
                commonestMistake().orElse(null));
    }

    List<String> lines(Messages messages) {
        if (games.isEmpty()) {
            return List.of();
        }
        String estimate = Numbers.estimateMark(isExact());
        List<String> lines = new ArrayList<>();
        lines.add(messages.text(
                "stats.accuracy", games.size(), estimate + Math.round(accuracy().orElseThrow())));
        if (games.size() > 1) {
            lines.addAll(Charts.columns(accuracies(), 100, CHART_ROWS));
        }
        average(Assessment.CostAndLuck::cost)
                .ifPresent(cost -> lines.add(messages.text(
                        "stats.cost-luck",
                        estimate + Numbers.fixed(cost, 2),
                        estimate
                                + Numbers.signed(
                                        average(Assessment.CostAndLuck::luck).orElseThrow()))));
        commonestMistake()
                .filter(kind -> messages.has("mistake." + kind))
                .ifPresent(kind -> lines.addAll(messages.lines("stats.commonest", messages.text("mistake." + kind))));
        return lines;
    }

    private List<Double> accuracies() {
        return games.stream()
                .map(game -> Numbers.forJson(game.accuracy().orElseThrow()))
                .toList();
    }

    private OptionalDouble accuracy() {
        return games.stream().flatMapToDouble(game -> game.accuracy().stream()).average();
    }

    private boolean isExact() {
        return games.stream().allMatch(Assessment::exact);
    }

    private OptionalDouble average(ToDoubleFunction<Assessment.CostAndLuck> figure) {
        return games.stream()
                .flatMap(game -> game.guesses().stream())
                .mapToDouble(figure)
                .average();
    }

    private Optional<String> commonestMistake() {
        Map<String, Integer> counts = new TreeMap<>();
        games.forEach(game -> game.mistakes().stream()
                .filter(Assessment.Mistake::own)
                .forEach(mistake -> counts.merge(mistake.kind(), 1, Integer::sum)));
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private static @Nullable Double forJson(OptionalDouble figure) {
        return figure.isPresent() ? Numbers.forJson(figure.getAsDouble()) : null;
    }
}
