package games.yomi.hitblow;

import games.yomi.game.Side;

/** One scored guess, with what its maker knew beforehand. */
public record Turn(Situation before, Clue clue) {
    public Side side() {
        return before.side();
    }

    public int number() {
        return before.clues().size() + 1;
    }
}
