package games.yomi.hitblow.solver;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.Choice;
import games.yomi.hitblow.solver.packed.Choice.Proved;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.Optional;

/** Grades one guess by comparing its misses and its total with those of the best guess. */
final class Reviewer {
    private static final double GOOD_BELOW = 0.1;
    private static final double INACCURACY_BELOW = 0.25;
    private static final double MISTAKE_BELOW = 0.5;

    /** The further guesses summed over the candidates, and how many of those are not found in time. */
    private record Outlook(double total, int missed) {}

    /** The best guess beside the one played, with the total that remains after each outcome of the latter. */
    private static final class Comparison {
        final Choice choice;
        final Outlook best;
        final Outlook played;
        final double[] totalAfter;
        final boolean exact;

        Comparison(Choice choice, Outlook best, Outlook played, double[] totalAfter, boolean exact) {
            this.choice = choice;
            this.best = best;
            this.played = played;
            this.totalAfter = totalAfter;
            this.exact = exact;
        }

        boolean deadlineBites() {
            return best.missed > 0 || played.missed > 0;
        }
    }

    private final Adviser adviser;
    private final Position position;
    private final PackedRules rules;
    private final SecretWalk candidates;
    private final Code guess;
    private final int[] partSizes;
    private final Comparison inTime;
    /** Cost and luck are in guesses, so where the deadline bites they are measured without it. */
    private final Comparison toTheEnd;

    Reviewer(Adviser adviser, Position position, Code guess) {
        this.adviser = adviser;
        this.position = position;
        this.guess = guess;
        rules = position.rules();
        candidates = new SecretWalk(rules, position.clues());
        partSizes = candidates.partSizes(rules.pack(guess));
        inTime = compare(position);
        toTheEnd = inTime.deadlineBites() ? compare(position.withTriesLeft(HitBlowRules.NO_LIMIT)) : inTime;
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
        double cost = tellsNothing() ? 1 : Math.max(0, toTheEnd.played.total - toTheEnd.best.total) / size;
        Grade grade = inTime.deadlineBites() && !tellsNothing() ? gradeByChance(cost) : grade(cost);
        return new GuessRating(
                guess,
                size,
                grade == Grade.BEST ? guess : rules.unpack(inTime.choice.guess()),
                grade == Grade.BEST ? 0 : cost,
                inTime.exact && toTheEnd.exact,
                grade,
                grade == Grade.BEST || grade == Grade.GOOD ? Optional.empty() : ruledOutBy(),
                inTime.deadlineBites() ? Optional.of(chances()) : Optional.empty());
    }

    GuessReview review(Score score) {
        GuessRating rating = rating();
        int size = position.size();
        int outcome = rules.outcomeOf(score);
        int left = partSizes[outcome];
        double luck = tellsNothing() ? 0 : (toTheEnd.played.total - size) / size - toTheEnd.totalAfter[outcome] / left;
        return new GuessReview(
                new Clue(guess, score),
                size,
                left,
                rating.best(),
                rating.cost(),
                luck,
                rating.exact(),
                rating.grade(),
                rating.ruledOutBy(),
                rating.chances());
    }

    private Grade gradeByChance(double cost) {
        Chances chances = chances();
        double lost = 1 - chances.played() / chances.best();
        if (lost == 0) {
            boolean isSlower =
                    inTime.choice.proved() == Proved.MISSES_AND_TOTAL && inTime.played.total > inTime.best.total;
            return isSlower ? Grade.GOOD : Grade.BEST;
        }
        // Giving up a certain win must not earn a milder grade than the same guess gets with tries to spare.
        return grade(inTime.best.missed == 0 ? Math.max(lost, cost) : lost);
    }

    /** An unproved best guess can turn out worse than the one played, which is then the best known. */
    private Chances chances() {
        double size = position.size();
        return new Chances(
                (size - inTime.played.missed) / size,
                (size - Math.min(inTime.best.missed, inTime.played.missed)) / size);
    }

    private Comparison compare(Position from) {
        Choice best = adviser.normal(from);
        if (from.isLastTry()) {
            return lastTry(best);
        }
        return best.exact() ? searched(from, best) : estimated(from, best);
    }

    /** The game ends with this guess, so every total is the same, and only a candidate finds a secret. */
    private Comparison lastTry(Choice best) {
        int size = position.size();
        Outlook played = new Outlook(size, size - partSizes[PackedRules.WIN]);
        return new Comparison(best, new Outlook(size, best.missed()), played, new double[partSizes.length], true);
    }

    private Comparison searched(Position from, Choice best) {
        double[] totalAfter = new double[partSizes.length];
        long total = from.size();
        int missed = 0;
        boolean exact = true;
        for (Position next : from.after(rules.pack(guess))) {
            // Without a deadline, a guess that tells nothing leaves the position as it was.
            Choice reply = tellsNothing() && !from.hasDeadline() ? best : adviser.playedOut(next, adviser.normal(next));
            totalAfter[rules.outcomeOf(Lists.last(next.clues()).score())] = (double) reply.total();
            total += reply.total();
            missed += reply.missed();
            exact &= reply.exact();
        }
        Outlook played = new Outlook((double) total, missed);
        return new Comparison(best, new Outlook((double) best.total(), best.missed()), played, totalAfter, exact);
    }

    /** Both guesses are measured by the true sizes of their parts, so that equally good guesses tie. */
    private Comparison estimated(Position from, Choice best) {
        CostModel model = adviser.model();
        int[] bestSizes = candidates.partSizes(best.guess());
        double bestTotal = model.totalOfSplit(bestSizes);
        // No guess is worse than one that tells nothing, whatever the formula says.
        double playedTotal = Math.min(model.totalOfSplit(partSizes), bestTotal + from.size());
        double[] totalAfter = new double[partSizes.length];
        for (int outcome = PackedRules.WIN + 1; outcome < partSizes.length; outcome++) {
            totalAfter[outcome] = model.total(partSizes[outcome]);
        }
        return new Comparison(
                best,
                new Outlook(bestTotal, model.missesOfSplit(bestSizes, from)),
                new Outlook(playedTotal, model.missesOfSplit(partSizes, from)),
                totalAfter,
                false);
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
