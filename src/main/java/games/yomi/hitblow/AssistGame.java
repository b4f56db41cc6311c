package games.yomi.hitblow;

import games.yomi.game.Result;
import java.util.Optional;

/**
 * A game that is played elsewhere, so its secret is unknown. A clue is played, and a code alone is only weighed.
 *
 * @param weighed the code that the last move asked about
 */
public record AssistGame(ConflictFinder conflicts, Guesses guesses, Optional<Code> weighed, boolean gaveUp)
        implements HitBlowGame<AssistGame> {

    public static AssistGame start(HitBlowRules rules, ConflictFinder conflicts) {
        return new AssistGame(conflicts, Guesses.none(rules), Optional.empty(), false);
    }

    @Override
    public AssistGame play(Move move) {
        if (move instanceof Note note) {
            return with(guesses.with(note));
        }
        if (move instanceof Clue clue) {
            return with(guesses.withChecked(new Clue(allowed(clue.guess()), clue.score()), conflicts));
        }
        return new AssistGame(conflicts, guesses, Optional.of(allowed(move)), false);
    }

    @Override
    public AssistGame undo() {
        return with(guesses.withoutLast());
    }

    @Override
    public AssistGame giveUp() {
        return new AssistGame(conflicts, guesses, Optional.empty(), true);
    }

    @Override
    public Optional<Result> result() {
        return guesses.result(gaveUp);
    }

    /** Other games let a player repeat a guess, so only the hard rule forbids it here. */
    private Code allowed(Move guess) {
        return guesses.rules().hard()
                ? guesses.newGuess(guess)
                : guesses.rules().requireGuess(guess);
    }

    private AssistGame with(Guesses changed) {
        return new AssistGame(conflicts, changed, Optional.empty(), false);
    }
}
