package games.yomi.hitblow.solver;

/** The chance, from 0 to 1, of finding the secret in time after the guess played and after the best guess. */
public record Chances(double played, double best) {}
