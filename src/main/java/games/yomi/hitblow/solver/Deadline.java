package games.yomi.hitblow.solver;

import games.yomi.game.Side;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import java.util.List;

/**
 * How long a player has to find the secret.
 *
 * @param triesLeft the guesses that may still be made, the next one included, or {@link HitBlowRules#NO_LIMIT}
 */
public record Deadline(int triesLeft) {
    public static final Deadline NONE = new Deadline(HitBlowRules.NO_LIMIT);

    public Deadline {
        if (triesLeft < 0) {
            throw new IllegalArgumentException("Negative tries left: " + triesLeft);
        }
    }

    /** What is left of the rules' limit. Once the tries are used up there is no deadline, so that advice can go on. */
    public static Deadline of(HitBlowRules rules, List<Clue> clues) {
        return rules.tries() > clues.size() ? new Deadline(rules.tries() - clues.size()) : NONE;
    }

    /**
     * The guesses in which the side to move can still win or draw a duel, given both sides' clues so far.
     *
     * <p>The other side is taken to find the secret with its next guess once only one candidate is left. A duel ends
     * only after a whole round, so the second side then has this guess to win and one more to draw.
     */
    public static Deadline inDuel(HitBlowRules rules, Side mover, List<Clue> own, List<Clue> other) {
        Deadline limit = of(rules, own);
        if (other.stream().anyMatch(Clue::isWin)) {
            return new Deadline(1);
        }
        if (Candidates.of(rules, other).size() > 1) {
            return limit;
        }
        return new Deadline(mover == Side.FIRST || limit.triesLeft == 1 ? 1 : 2);
    }

    public boolean isSet() {
        return triesLeft != HitBlowRules.NO_LIMIT;
    }
}
