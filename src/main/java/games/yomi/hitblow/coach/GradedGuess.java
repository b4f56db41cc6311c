package games.yomi.hitblow.coach;

import games.yomi.hitblow.Turn;

/**
 * A scored guess, with skill and luck kept apart.
 *
 * @param left the secrets that fit after it
 * @param luck how many fewer guesses are needed after its score than were expected before
 */
public record GradedGuess(Turn turn, Appraisal appraisal, int left, double luck) {
    /** Whether it won while other secrets still fitted. */
    public boolean wonByChance() {
        return turn.clue().isWin() && appraisal.rating().candidates() > 1;
    }
}
