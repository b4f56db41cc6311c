package games.yomi.hitblow;

/** A guess and the score that it got. */
public record Clue(Code guess, Score score) implements Move {
    public Clue {
        int wrong = guess.length() - score.hits();
        // With one place wrong, its digit has nowhere else to be.
        if (score.blows() > wrong || (wrong == 1 && score.blows() == 1)) {
            throw HitBlowReason.IMPOSSIBLE_SCORE.refuse(guess + "=" + score, score.hits(), score.blows());
        }
    }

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
