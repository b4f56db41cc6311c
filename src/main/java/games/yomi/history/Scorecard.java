package games.yomi.history;

import games.yomi.game.Lists;
import games.yomi.game.Versus;
import games.yomi.screen.Messages;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a game tells the history and the statistics about itself, beside its result.
 *
 * @param day the date of a daily puzzle
 * @param guesses how many it took to find the answer, in a game that has one and found it
 * @param moves the moves in a line, with nothing that is still a secret
 */
public record Scorecard(
        StatsEligibility eligibility,
        Optional<Versus> versus,
        Optional<LocalDate> day,
        OptionalInt guesses,
        String moves) {
    /** How much a finished game counts for. */
    public enum StatsEligibility {
        /** It may set records and make or break a streak. */
        RANKED,
        /** It counts as played and perhaps won, and no more. */
        CASUAL,
        /** It is saved, and not counted. */
        UNCOUNTED,
        /** It is not even saved. */
        UNSAVED
    }

    /** The card of a puzzle, an exercise or a game played elsewhere. */
    public static final Scorecard UNSAVED = of(StatsEligibility.UNSAVED, List.of());

    public static Scorecard of(StatsEligibility eligibility, List<?> moves) {
        return new Scorecard(
                eligibility, Optional.empty(), Optional.empty(), OptionalInt.empty(), Lists.joined(moves, " "));
    }

    /** A player who chose the seed or the secret may know what is coming. */
    public static Scorecard of(boolean chosen, List<?> moves) {
        return of(chosen ? StatsEligibility.CASUAL : StatsEligibility.RANKED, moves);
    }

    /** Only games against the computer are ranked. */
    public Scorecard against(Versus opponent) {
        return new Scorecard(
                opponent == Versus.HUMAN ? StatsEligibility.CASUAL : eligibility,
                Optional.of(opponent),
                day,
                guesses,
                moves);
    }

    public Scorecard withGuesses(OptionalInt needed) {
        return new Scorecard(eligibility, versus, day, needed, moves);
    }

    public Scorecard withDay(Optional<LocalDate> date) {
        return new Scorecard(eligibility, versus, date, guesses, moves);
    }

    public boolean isRanked() {
        return eligibility == StatsEligibility.RANKED;
    }

    public boolean isSaved() {
        return eligibility != StatsEligibility.UNSAVED;
    }

    boolean isCounted() {
        return eligibility == StatsEligibility.RANKED || eligibility == StatsEligibility.CASUAL;
    }

    /** A variant's name with the opponent or the occasion, such as "classic solo, daily". */
    public String describe(String variant, Messages messages) {
        return versus.map(opponent -> messages.name("versus", opponent))
                .or(() -> occasion().map(occasion -> messages.text("occasion." + occasion)))
                .map(detail -> messages.text("list", variant, detail))
                .orElse(variant);
    }

    /** What sets a daily puzzle apart in the history. */
    Optional<String> occasion() {
        return day.map(date -> isCounted() ? "daily" : "practice");
    }
}
