package games.yomi.hitblow.solver;

import games.yomi.game.Grade;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import java.util.Optional;

/**
 * How a guess compares with the best one, whatever score it gets.
 *
 * @param candidates the secrets that fitted before the guess
 * @param best a best guess: the one played, if none is better
 * @param cost how many more guesses this one needs on average than the best, if play goes on to the end
 * @param exact whether the figures are proved rather than estimated
 * @param ruledOutBy for a poor guess that could not have been the secret, the first clue that showed so
 * @param chances present if either guess can run out of tries; they then set the grade
 */
public record GuessRating(
        Code guess,
        int candidates,
        Code best,
        double cost,
        boolean exact,
        Grade grade,
        Optional<Clue> ruledOutBy,
        Optional<GuessRating.Chances> chances) {

    /** The chance, from 0 to 1, of finding the secret in time after the guess played and after the best guess. */
    public record Chances(double played, double best) {
        /** The share of the best chance that the guess played gave up. */
        public double shareLost() {
            return 1 - played / best;
        }

        /** The basis of a grade. Giving up a certain win is no milder than the same guess with tries to spare. */
        public double loss(double cost) {
            return best == 1 ? Math.max(shareLost(), cost) : shareLost();
        }
    }
}
