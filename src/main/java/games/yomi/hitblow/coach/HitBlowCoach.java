package games.yomi.hitblow.coach;

import games.yomi.game.Grade;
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
import games.yomi.hitblow.solver.GuessRating;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.hitblow.solver.HitBlowSolver.Review;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Advises on guesses and grades them, for one set of rules. */
public final class HitBlowCoach {
    private static final int MOST_LISTED = 10;

    /**
     * The solver's advice.
     *
     * @param secrets those that still fit, if they are few enough to list
     */
    public record Hint(Advice advice, Deadline deadline, List<Code> secrets) {}

    private record Attempt(Situation situation, Code guess) {}

    private final HitBlowRules rules;
    private final HitBlowSolver solver;
    private final GradeCache<Turn, GradedGuess> grades;
    private final Map<Attempt, Appraisal> appraisals = new ConcurrentHashMap<>();

    public HitBlowCoach(HitBlowRules rules) {
        this.rules = rules;
        this.solver = new HitBlowSolver(rules);
        this.grades = new GradeCache<>(this::grade);
    }

    /** The rules' tries left, or in a duel the tries until the other side finds its secret. */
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
        if (rules.hasLimit() && clues.size() >= rules.tries()) {
            // The guess is still the best way to go on, but it is too late to find any secret in time.
            advice = new Advice(advice.candidates(), advice.guess(), advice.exact(), advice.total(), 0);
        }
        return new Hint(advice, deadline, listed(clues, advice.candidates()));
    }

    public List<GradedGuess> review(List<Turn> turns, Progress progress) {
        return grades.of(turns, progress);
    }

    /** Grades a guess that has no score yet. */
    public Appraisal appraise(Situation situation, Code guess) {
        return appraisals.computeIfAbsent(new Attempt(situation, guess), attempt -> {
            Deadline deadline = deadline(rules, situation);
            return explain(solver.rate(situation.clues(), guess, deadline), situation.clues(), deadline);
        });
    }

    private GradedGuess grade(Turn turn) {
        Deadline deadline = deadline(rules, turn.before());
        Review review = solver.review(turn.before().clues(), turn.clue(), deadline);
        Appraisal appraisal = explain(review.rating(), turn.before().clues(), deadline);
        return new GradedGuess(turn, appraisal, review.left(), review.luck());
    }

    private Appraisal explain(GuessRating rating, List<Clue> clues, Deadline deadline) {
        List<Code> secrets = listed(clues, rating.candidates());
        Partition played = Partition.of(rules, clues, rating.guess());
        if (rating.grade() == Grade.BEST) {
            // Where no guess may repeat a digit, all openings are alike.
            boolean forced = rating.candidates() == 1
                    || (clues.isEmpty() && !rules.repeats().inGuess());
            return new Appraisal(rating, deadline, secrets, played, played, Optional.empty(), forced);
        }
        Partition best = Partition.of(rules, clues, rating.best());
        Flaw flaw = new FlawFinder(rules, clues, deadline, secrets, played, best).find();
        return new Appraisal(rating, deadline, secrets, played, best, Optional.of(flaw), false);
    }

    private List<Code> listed(List<Clue> clues, int candidates) {
        return candidates <= MOST_LISTED ? Candidates.of(rules, clues).first(MOST_LISTED) : List.of();
    }
}
