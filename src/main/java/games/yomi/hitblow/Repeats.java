package games.yomi.hitblow;

/** Which codes may hold a digit twice. A secret that may while guesses may not could never be guessed. */
public enum Repeats {
    NEITHER,
    GUESS_ONLY,
    SECRET_AND_GUESS;

    public boolean inSecret() {
        return this == SECRET_AND_GUESS;
    }

    public boolean inGuess() {
        return this != NEITHER;
    }
}
