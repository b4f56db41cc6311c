package games.yomi.hitblow;

import games.yomi.game.Result;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A position that takes one answer: a puzzle's secret, or a better guess in place of a past mistake.
 *
 * @param situation the position that is asked about
 * @param secret present in a puzzle, whose answer is scored like a guess
 * @param isRight judges an answer
 */
public record Quiz(
        Situation situation,
        Guesses guesses,
        Optional<Code> secret,
        Predicate<Code> isRight,
        Optional<Code> answer,
        Optional<Result> result)
        implements HitBlowGame<Quiz> {
    /** A puzzle's clues are no turns of a game, so no limit on tries applies to them. */
    public static Quiz puzzle(HitBlowRules rules, List<Clue> clues, Code secret) {
        return open(
                rules.withTries(HitBlowRules.NO_LIMIT), Situation.alone(clues), Optional.of(secret), secret::equals);
    }

    public static Quiz exercise(HitBlowRules rules, Situation situation, Predicate<Code> isGood) {
        return open(rules, situation, Optional.empty(), isGood);
    }

    private static Quiz open(HitBlowRules rules, Situation situation, Optional<Code> secret, Predicate<Code> isRight) {
        Guesses guesses = new Guesses(rules, situation.clues(), Notes.NONE);
        return new Quiz(situation, guesses, secret, isRight, Optional.empty(), Optional.empty());
    }

    @Override
    public Quiz play(Move move) {
        if (move instanceof Note note) {
            return new Quiz(situation, guesses.with(note), secret, isRight, answer, result);
        }
        Code code = secret.isPresent() ? guesses.rules().requireSecret(move) : guesses.newGuess(move);
        Guesses after = secret.map(hidden -> guesses.with(new Clue(code, HitBlowJudge.score(hidden, code))))
                .orElse(guesses);
        Result verdict = isRight.test(code) ? Result.WON : Result.LOST;
        return new Quiz(situation, after, secret, isRight, Optional.of(code), Optional.of(verdict));
    }

    @Override
    public List<Turn> peoplesTurns() {
        return List.of();
    }

    @Override
    public Quiz giveUp() {
        return new Quiz(situation, guesses, secret, isRight, answer, Optional.of(Result.LOST));
    }

    public boolean isSolved() {
        return result.equals(Optional.of(Result.WON));
    }
}
