package games.yomi.hitblow;

/** A hit is a right digit in the right place, a blow a right digit in another place. */
public record Score(int hits, int blows) {
    /** The notation of clues and saved games, such as {@code 1,2}. */
    @Override
    public String toString() {
        return hits + "," + blows;
    }
}
