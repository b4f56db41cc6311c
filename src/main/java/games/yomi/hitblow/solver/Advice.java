package games.yomi.hitblow.solver;

import games.yomi.hitblow.Code;

/**
 * The solver's guess for a position.
 *
 * @param exact whether the guess is proved best; if not, the total is an estimate
 * @param total the further guesses, this one included, summed over the candidates
 */
public record Advice(int candidates, Code guess, boolean exact, long total) {
    /** The further guesses needed on average. */
    public double average() {
        return (double) total / candidates;
    }
}
