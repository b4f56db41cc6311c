package games.yomi.hitblow;

import java.util.List;

/** Checks scores that a person gave, and so may have got wrong. It takes a search, which the solver supplies. */
public interface ConflictFinder {
    /** A smallest set of clues that no secret fits; none if some secret fits them all. */
    List<Clue> smallest(HitBlowRules rules, List<Clue> clues);

    /** Refuses clues that no secret fits, naming the fewest that conflict. */
    default void requireConsistent(HitBlowRules rules, List<Clue> clues) {
        List<Clue> conflict = smallest(rules, clues);
        if (conflict.size() == 1) {
            Clue clue = conflict.get(0);
            throw HitBlowReason.IMPOSSIBLE_SCORE.refuse(
                    clue, clue.score().hits(), clue.score().blows());
        }
        if (!conflict.isEmpty()) {
            throw HitBlowReason.CONFLICTING_CLUES.refuse(conflict);
        }
    }
}
