package games.yomi.hitblow.solver.packed;

/**
 * A packed guess chosen for a position.
 *
 * @param total the further guesses, this one included, summed over the position's secrets. A search counts a secret
 *     that it misses as found one guess after the deadline.
 * @param missed how many secrets are not found in the tries left
 */
public record ChosenGuess(long guess, long total, int missed, Proved proved) {
    /** Which figures are proved to be the least possible, from none to both. The others are estimates. */
    public enum Proved {
        NOTHING,
        MISSES,
        MISSES_AND_TOTAL
    }

    /** Whether every figure shown to a player is proved. The total is not shown if any secret is missed. */
    public boolean exact() {
        return proved == Proved.MISSES_AND_TOTAL || (proved == Proved.MISSES && missed > 0);
    }
}
