package games.yomi.history;

import games.yomi.game.Versus;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a game tells the history and the statistics about itself, beside its result.
 *
 * @param occasion what sets the game apart, such as being a daily puzzle
 * @param guesses how many it took to find the answer, in a game that has one and found it
 */
public record Scorecard(
        StatsEligibility eligibility, Optional<Versus> versus, Optional<String> occasion, OptionalInt guesses) {
    /** How much a finished game counts for. */
    public enum StatsEligibility {
        /** It may set records and make or break a streak. */
        RANKED,
        /** It counts as played and perhaps won, and no more. */
        CASUAL,
        /** It is not counted at all. */
        PRACTICE
    }

    /** A player who chose the seed may know what is coming. */
    public static Scorecard of(boolean seedChosen) {
        StatsEligibility eligibility = seedChosen ? StatsEligibility.CASUAL : StatsEligibility.RANKED;
        return new Scorecard(eligibility, Optional.empty(), Optional.empty(), OptionalInt.empty());
    }

    /** Only games against the computer are ranked. */
    public Scorecard against(Versus opponent) {
        return new Scorecard(
                opponent == Versus.HUMAN ? StatsEligibility.CASUAL : eligibility,
                Optional.of(opponent),
                occasion,
                guesses);
    }

    public Scorecard withGuesses(OptionalInt needed) {
        return new Scorecard(eligibility, versus, occasion, needed);
    }
}
