package games.yomi.hitblow;

import games.yomi.game.GameReason;
import games.yomi.game.Lists;
import java.util.List;
import java.util.OptionalInt;

/** One side's guesses at one secret, with their scores. */
public record Guesses(HitBlowRules rules, List<Clue> clues) {
    public Guesses {
        clues = List.copyOf(clues);
    }

    public static Guesses none(HitBlowRules rules) {
        return new Guesses(rules, List.of());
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

    /** The move as a guess that the rules allow and that has not been made yet, or a refusal. */
    Code newGuess(Move move) {
        Code guess = rules.guess(move);
        for (int i = 0; i < count(); i++) {
            if (clues.get(i).guess().equals(guess)) {
                throw HitBlowReason.ALREADY_GUESSED.refuse(guess, i + 1);
            }
        }
        return guess;
    }

    Guesses guess(Move move, Code secret) {
        Code guess = newGuess(move);
        return with(new Clue(guess, HitBlowJudge.score(secret, guess)));
    }

    Guesses withoutLast() {
        if (clues.isEmpty()) {
            throw GameReason.NOTHING_TO_UNDO.refuse();
        }
        return new Guesses(rules, Lists.dropLast(clues, 1));
    }

    Guesses with(Clue clue) {
        return new Guesses(rules, Lists.append(clues, clue));
    }
}
