package games.yomi.nim;

import games.yomi.game.GameState;
import games.yomi.game.Reason;
import games.yomi.game.Result;
import games.yomi.game.Side;
import java.util.Optional;

/** Two people take one or two sticks in turn, and whoever takes the last wins. */
record Nim(int sticks, Side toMove, boolean gaveUp) implements GameState<Nim, Integer> {
    enum NimReason implements Reason {
        BAD_TAKE
    }

    @Override
    public Nim play(Integer taken) {
        if (taken < 1 || taken > Math.min(2, sticks)) {
            throw NimReason.BAD_TAKE.refuse();
        }
        return new Nim(sticks - taken, toMove.other(), false);
    }

    @Override
    public Nim giveUp() {
        return new Nim(sticks, toMove, true);
    }

    @Override
    public Optional<Result> result() {
        boolean over = gaveUp || sticks == 0;
        return over ? Optional.of(toMove == Side.FIRST ? Result.LOST : Result.WON) : Optional.empty();
    }
}
