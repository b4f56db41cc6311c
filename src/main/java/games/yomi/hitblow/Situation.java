package games.yomi.hitblow;

import games.yomi.game.Side;
import java.util.List;
import java.util.Optional;

/**
 * What a side knows when it is to guess.
 *
 * @param clues those from its own guesses
 * @param rival in a duel, the other side's clues at that moment
 */
public record Situation(Side side, List<Clue> clues, Optional<List<Clue>> rival) {
    /** Where only one side guesses, it is the first. */
    public static Situation alone(List<Clue> clues) {
        return new Situation(Side.FIRST, clues, Optional.empty());
    }
}
