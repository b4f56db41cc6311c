package games.yomi.hitblow;

import games.yomi.game.Lists;
import java.util.List;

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
        return isSolved() || (rules.tries() != HitBlowRules.NO_LIMIT && count() >= rules.tries());
    }

    /** The text as a guess that has not been made yet, or a refusal. */
    Code newGuess(String text) {
        Code guess = rules.guess(text);
        for (int i = 0; i < count(); i++) {
            if (clues.get(i).guess().digits().equals(text)) {
                throw HitBlowReason.ALREADY_GUESSED.refuse(guess, i + 1);
            }
        }
        return guess;
    }

    Guesses guess(String text, Code secret) {
        Code guess = newGuess(text);
        return with(new Clue(guess, HitBlowJudge.score(secret, guess)));
    }

    Guesses with(Clue clue) {
        return new Guesses(rules, Lists.append(clues, clue));
    }
}
