package games.yomi.hitblow.solver;

import games.yomi.game.Grade;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import java.util.Optional;

/** The verdict on a guess that has no score yet: a {@link GuessReview} without the luck. */
public record GuessRating(
        Code guess,
        int candidates,
        Code best,
        double cost,
        boolean exact,
        Grade grade,
        Optional<Clue> ruledOutBy,
        Optional<Chances> chances) {}
