package games.yomi.hitblow;

import games.yomi.game.GameReason;
import games.yomi.game.Lists;
import games.yomi.game.Result;
import java.util.Optional;

/**
 * The computer guesses a secret that only the person knows. The moves are its guesses and their scores, in turn.
 *
 * @param asked the guess that waits for a score
 */
public record SetterGame(Guesses guesses, Optional<Code> asked, boolean gaveUp) implements HitBlowGame<SetterGame> {
    public static SetterGame start(HitBlowRules rules) {
        return new SetterGame(Guesses.none(rules), Optional.empty(), false);
    }

    @Override
    public SetterGame play(String move) {
        if (asked.isEmpty()) {
            return new SetterGame(guesses, Optional.of(guesses.newGuess(move)), false);
        }
        Clue clue = new Clue(asked.get(), HitBlowNotation.score(move));
        return new SetterGame(guesses.with(clue), Optional.empty(), false);
    }

    /** Takes back the last score and asks about the same guess again. */
    @Override
    public SetterGame undo() {
        if (guesses.count() == 0) {
            throw GameReason.NOTHING_TO_UNDO.refuse();
        }
        Guesses earlier = new Guesses(guesses.rules(), Lists.dropLast(guesses.clues(), 1));
        return new SetterGame(earlier, Optional.of(Lists.last(guesses.clues()).guess()), false);
    }

    @Override
    public SetterGame giveUp() {
        return new SetterGame(guesses, Optional.empty(), true);
    }

    @Override
    public boolean isComputersTurn() {
        return asked.isEmpty();
    }

    @Override
    public Optional<Result> result() {
        if (gaveUp || guesses.isSolved()) {
            return Optional.of(Result.LOST);
        }
        return guesses.isFinished() ? Optional.of(Result.WON) : Optional.empty();
    }
}
