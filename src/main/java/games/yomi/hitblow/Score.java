package games.yomi.hitblow;

/** A hit is a right digit in the right place, a blow a right digit in another place. */
public record Score(int hits, int blows) implements Move {
    public Score {
        if (hits < 0 || blows < 0 || hits > HitBlowRules.MAX_DIGITS - blows) {
            throw HitBlowReason.IMPOSSIBLE_SCORE.refuse(hits + "," + blows, hits, blows);
        }
    }

    /** The notation of clues and saved games, such as {@code 1,2}. */
    @Override
    public String toString() {
        return hits + "," + blows;
    }
}
