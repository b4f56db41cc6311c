package games.yomi.history;

import games.yomi.game.Result;
import games.yomi.game.Versus;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;

/** The totals of some finished games, which are listed oldest first. */
record Statistics(List<Summary> games) {
    /** The wins in a row up to the latest game, and the most ever. */
    record Streak(int current, int best) {}

    /** The games that count, from a list that has the newest first. */
    static Map<Variant, Statistics> byVariant(List<Summary> newestFirst) {
        Map<Variant, Statistics> all = new LinkedHashMap<>();
        for (int i = newestFirst.size() - 1; i >= 0; i--) {
            Summary game = newestFirst.get(i);
            if (game.isCounted()) {
                all.computeIfAbsent(game.variant(), variant -> new Statistics(new ArrayList<>()))
                        .games
                        .add(game);
            }
        }
        return all;
    }

    int count(Result result) {
        return (int) games.stream()
                .filter(game -> game.result().orElseThrow() == result)
                .count();
    }

    /** A win with help adds nothing to a streak, but help does not save it from a loss or a draw. */
    Streak streak() {
        int current = 0;
        int best = 0;
        for (Summary game : games) {
            if (game.isUnaidedWin()) {
                best = Math.max(best, ++current);
            } else if (game.card().isRanked() && game.result().orElseThrow() != Result.WON) {
                current = 0;
            }
        }
        return new Streak(current, best);
    }

    /** The record: the fewest guesses in a ranked game that the person won unaided. */
    Optional<Integer> fewestGuesses() {
        return games.stream()
                .filter(Summary::isUnaidedWin)
                .flatMap(game -> game.card().guesses().stream().boxed())
                .min(Integer::compare);
    }

    /** Empty if none of the games was a daily puzzle. */
    Optional<DailyCalendar> calendar(LocalDate today) {
        Map<LocalDate, Result> results = new HashMap<>();
        games.forEach(game -> game.card()
                .day()
                .ifPresent(day -> results.put(day, game.result().orElseThrow())));
        return results.isEmpty() ? Optional.empty() : Optional.of(new DailyCalendar(results, today));
    }

    OptionalDouble averageGuesses() {
        return games.stream()
                .flatMapToInt(game -> game.card().guesses().stream())
                .average();
    }

    SortedMap<Integer, Integer> gamesByGuesses() {
        SortedMap<Integer, Integer> counts = new TreeMap<>();
        games.forEach(game -> game.card().guesses().ifPresent(guesses -> counts.merge(guesses, 1, Integer::sum)));
        return counts;
    }

    SortedMap<Versus, Statistics> byOpponent() {
        SortedMap<Versus, Statistics> all = new TreeMap<>();
        games.forEach(game -> game.card()
                .versus()
                .ifPresent(versus -> all.computeIfAbsent(versus, key -> new Statistics(new ArrayList<>()))
                        .games
                        .add(game)));
        return all;
    }
}
