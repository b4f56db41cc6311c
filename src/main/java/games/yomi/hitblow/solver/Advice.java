package games.yomi.hitblow.solver;

import games.yomi.hitblow.Code;

/**
 * The solver's guess for a position.
 *
 * @param exact whether the guess is proved best; if not, the figures are estimates
 * @param total the further guesses, this one included, summed over the candidates, where all are found
 * @param found how many candidates are found in the tries left
 */
public record Advice(int candidates, Code guess, boolean exact, long total, int found) {
    public boolean findsAll() {
        return found == candidates;
    }

    /** The further guesses needed on average, where all candidates are found. */
    public double average() {
        return (double) total / candidates;
    }
}
