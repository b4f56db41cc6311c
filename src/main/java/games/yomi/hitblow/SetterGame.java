package games.yomi.hitblow;

import games.yomi.game.Lists;
import games.yomi.game.Result;
import java.util.List;
import java.util.Optional;

/**
 * The computer guesses a secret that only the person knows. The moves are its guesses and their scores, in turn.
 *
 * @param asked the guess that waits for a score
 */
public record SetterGame(ConflictFinder conflicts, Guesses guesses, Optional<Code> asked, boolean gaveUp)
        implements HitBlowGame<SetterGame> {
    public static SetterGame start(HitBlowRules rules, ConflictFinder conflicts) {
        return new SetterGame(conflicts, Guesses.none(rules), Optional.empty(), false);
    }

    @Override
    public SetterGame play(Move move) {
        if (asked.isEmpty()) {
            return new SetterGame(conflicts, guesses, Optional.of(guesses.newGuess(move)), false);
        }
        if (!(move instanceof Score score)) {
            throw HitBlowReason.NOT_A_SCORE.refuse();
        }
        Guesses scored = guesses.withChecked(new Clue(asked.get(), score), conflicts);
        return new SetterGame(conflicts, scored, Optional.empty(), false);
    }

    /** Takes back the last score and asks about the same guess again. */
    @Override
    public SetterGame undo() {
        Guesses earlier = guesses.withoutLast();
        return new SetterGame(
                conflicts, earlier, Optional.of(Lists.last(guesses.clues()).guess()), false);
    }

    @Override
    public List<Turn> peoplesTurns() {
        return List.of();
    }

    @Override
    public SetterGame giveUp() {
        return new SetterGame(conflicts, guesses, Optional.empty(), true);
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
