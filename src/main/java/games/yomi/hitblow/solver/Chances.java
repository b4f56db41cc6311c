package games.yomi.hitblow.solver;

/** The chance, from 0 to 1, of finding the secret in time after the guess played and after the best guess. */
public record Chances(double played, double best) {
    /** The share of the best chance that the guess played gave up. */
    public double shareLost() {
        return 1 - played / best;
    }
}
