package games.yomi.history;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How well a person played one game.
 *
 * @param accuracy from 0 to 100; empty if every move was forced
 * @param exact whether every grade behind it is proved
 */
public record Assessment(
        OptionalDouble accuracy, boolean exact, Optional<CostAndLuck> guesses, List<Mistake> mistakes) {
    /** The guesses that the whole game lost against best play, and those that its scores saved. */
    public record CostAndLuck(double cost, double luck) {}

    /**
     * A move that is worth practising.
     *
     * @param move its index among all the moves of the finished game
     * @param kind the end of a message key that begins {@code mistake.}
     * @param own whether it is the person's or player 1's, and so counts in their statistics
     */
    public record Mistake(int move, String kind, boolean own) {}

    public static final Assessment NONE = new Assessment(OptionalDouble.empty(), true, Optional.empty(), List.of());
}
