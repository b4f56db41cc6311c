package games.yomi.console.archive;

import games.yomi.console.Standing;
import games.yomi.game.Result;
import games.yomi.game.Versus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;

/** The totals of the finished games of one rule set and mode, added oldest first. */
final class Tally {
    private final List<Summary> games = new ArrayList<>();
    private int streak;
    private int bestStreak;

    void add(Summary game) {
        games.add(game);
        if (game.standing() == Standing.RANKED) {
            streak = game.result().orElseThrow() == Result.WON ? streak + 1 : 0;
            bestStreak = Math.max(bestStreak, streak);
        }
    }

    int played() {
        return games.size();
    }

    int count(Result result) {
        return (int) games.stream()
                .filter(game -> game.result().orElseThrow() == result)
                .count();
    }

    int streak() {
        return streak;
    }

    int bestStreak() {
        return bestStreak;
    }

    /** The record: the fewest guesses in a ranked game that the person won. */
    Optional<Integer> fewestGuesses() {
        return games.stream()
                .filter(game ->
                        game.standing() == Standing.RANKED && game.result().orElseThrow() == Result.WON)
                .flatMap(game -> game.guesses().stream().boxed())
                .min(Integer::compare);
    }

    OptionalDouble averageGuesses() {
        return games.stream().flatMapToInt(game -> game.guesses().stream()).average();
    }

    SortedMap<Integer, Integer> gamesByGuesses() {
        SortedMap<Integer, Integer> counts = new TreeMap<>();
        games.forEach(game -> game.guesses().ifPresent(guesses -> counts.merge(guesses, 1, Integer::sum)));
        return counts;
    }

    SortedMap<Versus, Tally> byOpponent() {
        SortedMap<Versus, Tally> tallies = new TreeMap<>();
        games.forEach(game -> game.versus()
                .ifPresent(versus ->
                        tallies.computeIfAbsent(versus, key -> new Tally()).add(game)));
        return tallies;
    }
}
