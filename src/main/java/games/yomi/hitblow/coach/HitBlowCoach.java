package games.yomi.hitblow.coach;

import games.yomi.game.GradeCache;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Situation;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.solver.Advice;
import games.yomi.hitblow.solver.Candidates;
import games.yomi.hitblow.solver.Deadline;
import games.yomi.hitblow.solver.GuessReview;
import games.yomi.hitblow.solver.HitBlowSolver;
import java.util.List;

/** Advises on guesses and grades them, for one set of rules. */
public final class HitBlowCoach {
    private static final int MOST_LISTED = 10;

    /**
     * The solver's advice.
     *
     * @param secrets those that still fit, if they are few enough to list
     */
    public record Hint(Advice advice, Deadline deadline, List<Code> secrets) {}

    public record GradedGuess(Turn turn, GuessReview review) {}

    private final HitBlowRules rules;
    private final HitBlowSolver solver;
    private final GradeCache<Turn, GradedGuess> grades;

    public HitBlowCoach(HitBlowRules rules) {
        this.rules = rules;
        this.solver = new HitBlowSolver(rules);
        this.grades = new GradeCache<>(turn -> new GradedGuess(
                turn, solver.review(turn.before().clues(), turn.clue(), deadline(rules, turn.before()))));
    }

    /** How long the side has: the tries left, or in a duel until the other side finds its secret. */
    public static Deadline deadline(HitBlowRules rules, Situation situation) {
        return situation
                .rival()
                .map(rival -> Deadline.inDuel(rules, situation.side(), situation.clues(), rival))
                .orElseGet(() -> Deadline.of(rules, situation.clues()));
    }

    public int secretsLeft(List<Clue> clues) {
        return Candidates.of(rules, clues).size();
    }

    public Hint hint(Situation situation, SearchOptions options) {
        List<Clue> clues = situation.clues();
        Deadline deadline = deadline(rules, situation);
        Advice advice = solver.advise(clues, deadline, options);
        return new Hint(
                advice,
                deadline,
                advice.candidates() <= MOST_LISTED ? Candidates.of(rules, clues).first(MOST_LISTED) : List.of());
    }

    public List<GradedGuess> review(List<Turn> turns, Progress progress) {
        return grades.of(turns, progress);
    }
}
