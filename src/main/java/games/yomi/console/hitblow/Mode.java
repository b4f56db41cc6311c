package games.yomi.console.hitblow;

/** Who hides a secret and who guesses. */
public enum Mode {
    SOLO,
    SETTER,
    DUEL
}
