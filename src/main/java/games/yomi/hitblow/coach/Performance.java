package games.yomi.hitblow.coach;

import games.yomi.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The guesses of one side in one game, taken together. */
public record Performance(Side side, List<GradedGuess> guesses) {
    public static Performance of(Side side, List<GradedGuess> all) {
        return new Performance(
                side, all.stream().filter(guess -> guess.turn().side() == side).toList());
    }

    /** One for each side that has guessed. */
    public static List<Performance> bySide(List<GradedGuess> all) {
        return Stream.of(Side.values())
                .map(side -> of(side, all))
                .filter(performance -> !performance.guesses.isEmpty())
                .toList();
    }

    /** The mean over the guesses that were not forced; empty if there is none. */
    public OptionalDouble accuracy() {
        return appraisals()
                .filter(appraisal -> !appraisal.forced())
                .mapToDouble(Appraisal::accuracy)
                .average();
    }

    public double cost() {
        return appraisals().mapToDouble(appraisal -> appraisal.rating().cost()).sum();
    }

    public double luck() {
        return guesses.stream().mapToDouble(GradedGuess::luck).sum();
    }

    public boolean isExact() {
        return appraisals().allMatch(appraisal -> appraisal.rating().exact());
    }

    public Optional<GradedGuess> worstMistake() {
        return guesses.stream()
                .filter(guess -> guess.appraisal().isMistake())
                .min(Comparator.comparingDouble(guess -> guess.appraisal().accuracy()));
    }

    private Stream<Appraisal> appraisals() {
        return guesses.stream().map(GradedGuess::appraisal);
    }
}
