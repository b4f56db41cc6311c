package games.yomi.hitblow;

/** A guess and the score that it got. */
public record Clue(Code guess, Score score) {
    /** Whether this secret would have given the guess this score. */
    public boolean fits(Code secret) {
        return HitBlowJudge.score(secret, guess).equals(score);
    }

    public boolean isWin() {
        return score.hits() == guess.length();
    }

    /** The notation that {@code solve} reads, such as {@code 0123=1,2}. */
    @Override
    public String toString() {
        return guess + "=" + score;
    }
}
