package games.yomi.console;

import games.yomi.console.text.Messages;
import games.yomi.game.GameState;
import games.yomi.game.Seats;
import games.yomi.json.JsonObject;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * The rules and setup of one game: all that the loop, the store and the statistics know of it.
 *
 * @param <S> the game's state
 */
public interface Match<S extends GameState<S>> {
    /** The game's name in flags and JSON. */
    String game();

    JsonObject rules();

    /** The mode of play. Statistics are kept for each game, rules and mode. */
    String mode();

    /** What else a saved game needs to start the same way. It may hold a secret. */
    JsonObject setup();

    Seeding seeding();

    /** Who plays which side, in a game of two like sides. */
    default Optional<Seats> seats() {
        return Optional.empty();
    }

    S start();

    /** The move that a normalised line stands for, in the notation that is saved; or a refusal. */
    String parseMove(S state, String line);

    String computerMove(S state);

    /** Any legal first move. */
    String sampleMove();

    /** Refuses a saved state that each move allows but play could not reach. It may be slow, so listings skip it. */
    default void verify(S state) {}

    default boolean allowsUndo() {
        return false;
    }

    /** Whether the person can win at all. If not, listings say nothing of winning and losing. */
    default boolean isContest() {
        return true;
    }

    /** What sets this game apart in the history, such as being a daily puzzle. */
    default Optional<String> occasion() {
        return Optional.empty();
    }

    /** The next game of a series: a new seed, and the other side starting. */
    Match<S> next();

    /** The game to offer when a person asks for another. */
    default Match<S> rematch() {
        return next();
    }

    /** How much the setup lets this game count for. */
    Standing standing();

    /** How many guesses it took to find the secret, in a game that has one and found it. */
    default OptionalInt guessesNeeded(S state) {
        return OptionalInt.empty();
    }

    /** The fewest guesses that any strategy needs on average, where that is proved. */
    default OptionalDouble optimalAverage() {
        return OptionalDouble.empty();
    }

    MatchView<S> view(Messages messages);
}
