package games.yomi.hitblow;

import games.yomi.game.Side;
import java.util.List;

/**
 * One scored guess, with what its maker knew beforehand.
 *
 * @param earlier the clues from the same side's earlier guesses
 */
public record Turn(Side side, List<Clue> earlier, Clue clue) {
    static Turn of(Side side, Guesses guesses, int index) {
        return new Turn(side, guesses.clues().subList(0, index), guesses.clues().get(index));
    }

    public int number() {
        return earlier.size() + 1;
    }
}
