package games.yomi.hitblow;

import games.yomi.game.GameReason;
import games.yomi.game.Lists;
import games.yomi.game.Result;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One side's guesses at one secret, with their scores and that side's notes. */
public record Guesses(HitBlowRules rules, List<Clue> clues, Notes notes) {
    public Guesses {
        clues = List.copyOf(clues);
    }

    public static Guesses none(HitBlowRules rules) {
        return new Guesses(rules, List.of(), Notes.NONE);
    }

    public int count() {
        return clues.size();
    }

    public boolean isSolved() {
        return !clues.isEmpty() && Lists.last(clues).isWin();
    }

    /** Whether the secret is found or the tries are used up. */
    public boolean isFinished() {
        return isSolved() || (rules.hasLimit() && count() >= rules.tries());
    }

    /** How many guesses it took to find the secret, if it is found. */
    public OptionalInt needed() {
        return isSolved() ? OptionalInt.of(count()) : OptionalInt.empty();
    }

    /** How it ended for the one who guesses; empty while it goes on. */
    Optional<Result> result(boolean gaveUp) {
        return gaveUp || isFinished() ? Optional.of(isSolved() ? Result.WON : Result.LOST) : Optional.empty();
    }

    /** The move as a guess that the rules allow now, or a refusal. */
    Code newGuess(Move move) {
        Code guess = rules.requireGuess(move);
        for (int i = 0; i < count(); i++) {
            if (clues.get(i).guess().digits().equals(guess.digits())) {
                throw HitBlowReason.ALREADY_GUESSED.refuse(guess, i + 1);
            }
        }
        for (int i = 0; rules.hard() && i < count(); i++) {
            Clue clue = clues.get(i);
            if (!clue.fits(guess)) {
                throw HitBlowReason.CONTRADICTS_CLUE.refuse(
                        guess,
                        i + 1,
                        clue.guess(),
                        clue.score().hits(),
                        clue.score().blows());
            }
        }
        return guess;
    }

    /** The guesses after a note, or after a guess at this secret. */
    Guesses play(Move move, Code secret) {
        if (move instanceof Note note) {
            return with(note);
        }
        Code guess = newGuess(move);
        return with(new Clue(guess, HitBlowJudge.score(secret, guess)));
    }

    Guesses withoutLast() {
        if (clues.isEmpty()) {
            throw GameReason.NOTHING_TO_UNDO.refuse();
        }
        return new Guesses(rules, Lists.dropLast(clues, 1), notes);
    }

    Guesses with(Clue clue) {
        return new Guesses(rules, Lists.append(clues, clue), notes);
    }

    /** The guesses after a clue that a person gave, or a refusal if no secret then fits. */
    Guesses withChecked(Clue clue, ConflictFinder conflicts) {
        Guesses scored = with(clue);
        conflicts.requireConsistent(rules, scored.clues);
        return scored;
    }

    Guesses with(Note note) {
        return new Guesses(rules, clues, notes.with(note));
    }
}
