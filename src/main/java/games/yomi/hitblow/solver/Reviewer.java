package games.yomi.hitblow.solver;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.solver.GuessRating.Chances;
import games.yomi.hitblow.solver.HitBlowSolver.Review;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.estimate.Estimator;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.ChosenGuess.Proved;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/** Grades one guess by comparing its misses and its total with those of the best guess. */
final class Reviewer {
    private static final double GOOD_BELOW = 0.1;
    private static final double INACCURACY_BELOW = 0.25;
    private static final double MISTAKE_BELOW = 0.5;

    /** The further guesses summed over the candidates, and how many of those are not found in time. */
    private record Figures(double total, int missed) {}

    /**
     * The best guess compared with the one played.
     *
     * @param totalBefore the total that remains before the guess; lazy, because it is costly and only luck needs it
     * @param totalAfter the total that remains after each outcome of the guess played
     * @param proved the weakest proof among these figures
     */
    private record Comparison(
            long bestGuess,
            Figures best,
            Figures played,
            DoubleSupplier totalBefore,
            IntToDoubleFunction totalAfter,
            Proved proved) {
        boolean hasMisses() {
            return best.missed > 0 || played.missed > 0;
        }
    }

    private final Adviser adviser;
    private final Position position;
    private final PackedRules rules;
    private final SecretWalk candidates;
    private final Code guess;
    private final int[] partSizes;
    private final Comparison withDeadline;
    /** Cost and luck are counted in guesses, so they ignore a deadline that could cut the game short. */
    private final Comparison withoutDeadline;

    Reviewer(Adviser adviser, Position position, Code guess) {
        this.adviser = adviser;
        this.position = position;
        this.guess = guess;
        rules = position.rules();
        candidates = new SecretWalk(rules, position.clues());
        partSizes = candidates.partSizes(rules.pack(guess));
        withDeadline = compare(position);
        boolean isUnsure =
                withDeadline.proved == Proved.NOTHING && adviser.model().isShortOfTries(position);
        withoutDeadline = withDeadline.hasMisses() || isUnsure
                ? compare(position.withTriesLeft(HitBlowRules.NO_LIMIT))
                : withDeadline;
    }

    /** The grade for a loss: a cost in guesses, or a share of the chance of finding the secret. */
    static Grade grade(double loss) {
        if (loss == 0) {
            return Grade.BEST;
        } else if (loss < GOOD_BELOW) {
            return Grade.GOOD;
        } else if (loss < INACCURACY_BELOW) {
            return Grade.INACCURACY;
        }
        return loss < MISTAKE_BELOW ? Grade.MISTAKE : Grade.BLUNDER;
    }

    GuessRating rating() {
        int size = position.size();
        double cost = lostTotal() / size;
        Grade grade = gradeWithDeadline(cost);
        return new GuessRating(
                guess,
                size,
                grade == Grade.BEST ? guess : rules.unpack(withDeadline.bestGuess),
                grade == Grade.BEST ? 0 : cost,
                withDeadline.proved != Proved.NOTHING && withoutDeadline.proved != Proved.NOTHING,
                grade,
                grade == Grade.BEST || grade == Grade.GOOD ? Optional.empty() : ruledOutBy(),
                withDeadline.hasMisses() ? Optional.of(chances()) : Optional.empty());
    }

    Review review(Score score) {
        GuessRating rating = rating();
        int size = position.size();
        int outcome = rules.outcomeOf(score);
        int left = partSizes[outcome];
        // Luck is what the cost leaves unexplained, so guesses + luck - cost adds up to the average at the start.
        double lost = rating.grade() == Grade.BEST && !withDeadline.hasMisses() ? 0 : lostTotal();
        double luck = tellsNothing()
                ? 0
                : (withoutDeadline.totalBefore.getAsDouble() + lost - size) / size
                        - withoutDeadline.totalAfter.applyAsDouble(outcome) / left;
        return new Review(rating, left, luck);
    }

    /** The cost summed over the candidates. */
    private double lostTotal() {
        return tellsNothing()
                ? position.size()
                : Math.max(0, withoutDeadline.played.total - withoutDeadline.best.total);
    }

    private Grade gradeWithDeadline(double cost) {
        if (rules.pack(guess) == withDeadline.bestGuess) {
            return Grade.BEST;
        }
        if (!withDeadline.hasMisses() || tellsNothing()) {
            return grade(cost);
        }
        Chances chances = chances();
        if (chances.shareLost() == 0) {
            boolean isSlower = withDeadline.proved == Proved.MISSES_AND_TOTAL
                    && withDeadline.played.total > withDeadline.best.total;
            return isSlower ? Grade.GOOD : Grade.BEST;
        }
        return grade(chances.loss(cost));
    }

    /** An unproved best guess can turn out worse than the one played, which is then the best known. */
    private Chances chances() {
        double size = position.size();
        return new Chances(
                (size - withDeadline.played.missed) / size,
                (size - Math.min(withDeadline.best.missed, withDeadline.played.missed)) / size);
    }

    private Comparison compare(Position from) {
        ChosenGuess best = adviser.normal(from);
        if (from.isLastTry()) {
            return onLastTry(best);
        }
        return best.exact() ? bySearch(from, best) : byEstimate(from, best);
    }

    /** The game ends with this guess, so every total is the same, and only a candidate finds a secret. */
    private Comparison onLastTry(ChosenGuess best) {
        int size = position.size();
        Figures played = new Figures(size, size - partSizes[PackedRules.WIN]);
        return new Comparison(
                best.guess(),
                new Figures(size, best.missed()),
                played,
                () -> size,
                outcome -> 0,
                Proved.MISSES_AND_TOTAL);
    }

    private Comparison bySearch(Position from, ChosenGuess best) {
        double[] totalAfter = new double[partSizes.length];
        double total = from.size();
        int missed = 0;
        Proved proved = best.proved();
        for (Position next : from.after(rules.pack(guess))) {
            // Without a deadline, a guess that tells nothing leaves the position as it was.
            ChosenGuess reply = tellsNothing() && !from.hasDeadline() ? best : adviser.normal(next);
            if (!reply.exact()) {
                // Unproved play misses more than proved play, so mixing them would make an equal guess look worse.
                if (adviser.model().isShortOfTries(next)) {
                    return byEstimate(from, best);
                }
                reply = adviser.playedOut(next, reply);
            }
            totalAfter[rules.outcomeOf(Lists.last(next.clues()).score())] = (double) reply.total();
            total += (double) reply.total();
            missed += reply.missed();
            proved = reply.proved().compareTo(proved) < 0 ? reply.proved() : proved;
        }
        return new Comparison(
                best.guess(),
                new Figures((double) best.total(), best.missed()),
                new Figures(total, missed),
                best::total,
                outcome -> totalAfter[outcome],
                proved);
    }

    /** Both guesses are measured by the true sizes of their parts, so that equally good guesses tie. */
    private Comparison byEstimate(Position from, ChosenGuess best) {
        CostModel model = adviser.model();
        int[] bestSizes = candidates.partSizes(best.guess());
        double bestTotal = model.totalOfSplit(bestSizes);
        // No guess is worse than one that tells nothing, whatever the formula says.
        double playedTotal = Math.min(model.totalOfSplit(partSizes), bestTotal + from.size());
        int bestMissed = model.missesOfSplit(bestSizes, from);
        int playedMissed = model.missesOfSplit(partSizes, from);
        if (best.proved() != Proved.NOTHING) {
            // The formula then only says how many more the guess played misses.
            playedMissed = Math.min(from.size(), best.missed() + Math.max(0, playedMissed - bestMissed));
            bestMissed = best.missed();
        }
        return new Comparison(
                best.guess(),
                new Figures(bestTotal, bestMissed),
                new Figures(playedTotal, playedMissed),
                () -> totalOf(from, () -> best),
                outcome -> outcome == PackedRules.WIN ? 0 : totalAfter(from, outcome),
                Proved.NOTHING);
    }

    private double totalAfter(Position from, int outcome) {
        Position next = from.afterClue(new Clue(guess, rules.score(outcome)), Estimator.SAMPLE_LIMIT);
        return totalOf(next, () -> adviser.normal(next));
    }

    /**
     * A position's total is that of its hint, so that the reviews of the guesses before and after it agree. A sample
     * would give symmetric positions different totals, so a sampled position uses the formula.
     */
    private double totalOf(Position from, Supplier<ChosenGuess> hint) {
        return from.isComplete()
                ? (double) adviser.playedOut(from, hint.get()).total()
                : adviser.model().total(from.size());
    }

    private boolean tellsNothing() {
        for (int outcome = PackedRules.WIN + 1; outcome < partSizes.length; outcome++) {
            if (partSizes[outcome] == position.size()) {
                return true;
            }
        }
        return false;
    }

    private Optional<Clue> ruledOutBy() {
        return position.clues().stream().filter(clue -> !clue.fits(guess)).findFirst();
    }
}
