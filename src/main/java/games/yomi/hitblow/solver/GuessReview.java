package games.yomi.hitblow.solver;

import games.yomi.game.Grade;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import java.util.Optional;

/**
 * The verdict on one guess, with skill and luck kept apart.
 *
 * @param candidates the secrets that fitted before the guess
 * @param left the secrets that fit after it, which is 1 for a win
 * @param best a best guess: the one played, if none is better
 * @param cost how many more guesses this one needs on average than the best, if play goes on to the end
 * @param luck how many fewer guesses are needed after its score than were expected before
 * @param exact whether cost and luck are proved rather than estimated
 * @param ruledOutBy for a poor guess that could not have been the secret, the first clue that showed so
 * @param chances present where the deadline bites; they then set the grade
 */
public record GuessReview(
        Clue clue,
        int candidates,
        int left,
        Code best,
        double cost,
        double luck,
        boolean exact,
        Grade grade,
        Optional<Clue> ruledOutBy,
        Optional<Chances> chances) {}
