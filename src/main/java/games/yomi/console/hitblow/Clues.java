package games.yomi.console.hitblow;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.Conflicts;
import java.util.List;

/** Checks clues that a person gave, and so may have got wrong. */
final class Clues {
    private Clues() {}

    /** Refuses clues that no secret fits, naming the fewest that conflict. */
    static void requireConsistent(HitBlowRules rules, List<Clue> clues) {
        List<Clue> conflict = Conflicts.smallest(rules, clues);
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
