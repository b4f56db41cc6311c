package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import java.util.List;

/**
 * A number that the clues or the rules fix.
 *
 * @param clues those that it is read from, in the order that its kind describes
 * @param subjects the digits or places that its kind names, if any
 */
public record Count(Kind kind, List<Clue> clues, List<Integer> subjects, int total) {
    /** What is counted. */
    public enum Kind {
        /** The digits that a guess shares with the secret: its hits plus its blows. */
        SHARED,
        HITS,
        /** Used only where secrets have no repeats. */
        BLOWS,
        /** The digits of the secret. */
        LENGTH,
        /** The one digit at the subject place. */
        PLACE,
        /** The subject digit has as many places as it has occurrences, so the total, their difference, is 0. */
        DIGIT,
        /** How many more digits the first guess shares than the second. They differ in the subject digits. */
        SHARED_GAP,
        /** How many more hits the first guess has than the second. They differ at the subject places. */
        HITS_GAP,
        /** The digits of the secret that one or two guesses leave over; at least so many if the two overlap. */
        REST
    }

    Technique technique() {
        return switch (kind) {
            case SHARED, HITS, BLOWS, LENGTH, PLACE, DIGIT -> Technique.COUNTING;
            case SHARED_GAP, HITS_GAP, REST -> Technique.COMPARISON;
        };
    }
}
