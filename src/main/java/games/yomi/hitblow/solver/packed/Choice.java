package games.yomi.hitblow.solver.packed;

/**
 * A packed guess chosen for a position.
 *
 * @param total the further guesses, this one included, summed over the position's secrets
 * @param exact whether the total is proved to be the least possible
 */
public record Choice(long guess, long total, boolean exact) {}
