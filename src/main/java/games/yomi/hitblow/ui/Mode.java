package games.yomi.hitblow.ui;

/** Who hides a secret and who guesses. */
enum Mode {
    SOLO,
    SETTER,
    DUEL,
    /** The person guesses a secret that is hidden elsewhere. */
    ASSIST
}
