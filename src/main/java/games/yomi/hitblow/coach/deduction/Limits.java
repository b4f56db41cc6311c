package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.deduction.Count.Kind;
import java.util.ArrayList;
import java.util.List;

/** Turns the rules and the clues into limits on the facts. */
final class Limits {
    /** Pairs grow with the square of the clues, so only the first clues are compared. */
    private static final int MOST_COMPARED = 24;

    /** Guesses that differ in more terms are too hard to compare by eye. */
    private static final int MOST_DIFFERENCES = 6;

    private final HitBlowRules rules;
    private final int mostTimes;
    private final List<Limit> limits = new ArrayList<>();

    private Limits(HitBlowRules rules) {
        this.rules = rules;
        this.mostTimes = Fact.mostTimes(rules);
    }

    /** The limits of each count on its own. */
    static List<Limit> single(HitBlowRules rules, List<Clue> clues) {
        Limits builder = new Limits(rules);
        clues.forEach(builder::addClue);
        builder.addRules();
        return builder.limits;
    }

    /** The limits of counts taken together. */
    static List<Limit> combined(HitBlowRules rules, List<Clue> clues) {
        Limits builder = new Limits(rules);
        for (int i = 0; i < Math.min(clues.size(), MOST_COMPARED); i++) {
            Clue clue = clues.get(i);
            builder.addRest(List.of(clue));
            for (Clue earlier : clues.subList(0, i)) {
                builder.addRest(List.of(earlier, clue));
                builder.addSharedGap(earlier, clue);
                builder.addHitsGap(earlier, clue);
            }
        }
        return builder.limits;
    }

    private void addRules() {
        add(new Count(Kind.LENGTH, List.of(), List.of(), rules.digits()), beyond(List.of()), List.of());
        for (int place = 0; place < rules.digits(); place++) {
            List<Quantity> digits = new ArrayList<>();
            for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
                digits.add(Quantity.at(digit, place));
            }
            add(new Count(Kind.PLACE, List.of(), List.of(place), 1), digits, List.of());
        }
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            List<Quantity> places = new ArrayList<>();
            for (int place = 0; place < rules.digits(); place++) {
                places.add(Quantity.at(digit, place));
            }
            add(
                    new Count(Kind.DIGIT, List.of(), List.of(digit), 0),
                    places,
                    List.of(Quantity.occurrences(digit, 0, mostTimes)));
        }
    }

    private void addClue(Clue clue) {
        List<Quantity> hits = new ArrayList<>();
        for (int place = 0; place < rules.digits(); place++) {
            hits.add(Quantity.at(clue.guess().digitAt(place), place));
        }
        List<Quantity> shared = new ArrayList<>();
        List<Quantity> blows = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            if (times(clue, digit) > 0) {
                shared.add(Quantity.occurrences(digit, 0, times(clue, digit)));
                blows.add(blow(clue, digit));
            }
        }
        add(new Count(Kind.SHARED, List.of(clue), List.of(), shared(clue)), shared, List.of());
        add(new Count(Kind.HITS, List.of(clue), List.of(), clue.score().hits()), hits, List.of());
        // Without a hit, the other two counts say the same more plainly.
        if (!rules.repeats().inSecret() && clue.score().hits() > 0) {
            add(new Count(Kind.BLOWS, List.of(clue), List.of(), clue.score().blows()), blows, List.of());
        }
    }

    /** 1 if a digit is in the secret, but not where the guess has it. */
    private Quantity blow(Clue clue, int digit) {
        List<Fact> ifBlow = new ArrayList<>(List.of(Fact.in(digit)));
        List<Fact> otherwise = new ArrayList<>();
        for (int place = 0; place < rules.digits(); place++) {
            (clue.guess().digitAt(place) == digit ? ifBlow : otherwise)
                    .add(Fact.at(digit, place).negated());
        }
        return Quantity.either(digit, ifBlow, otherwise);
    }

    private void addRest(List<Clue> clues) {
        int rest = rules.digits();
        for (Clue clue : clues) {
            rest -= shared(clue);
        }
        Count count = new Count(Kind.REST, clues, List.of(), rest);
        if (clues.size() == 1 || !overlap(clues.get(0), clues.get(1))) {
            add(count, beyond(clues), List.of());
        } else if (rest > 0) {
            // A digit in both guesses may have been counted twice, so the rest may be greater.
            limits.add(limit(count, false, List.of(), beyond(clues), -rest));
        }
    }

    private boolean overlap(Clue one, Clue other) {
        for (int place = 0; place < rules.digits(); place++) {
            if (times(one, other.guess().digitAt(place)) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The occurrences of each digit beyond those that any of the guesses has. */
    private List<Quantity> beyond(List<Clue> clues) {
        List<Quantity> terms = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            int guessed = 0;
            for (Clue clue : clues) {
                guessed = Math.max(guessed, times(clue, digit));
            }
            if (guessed < mostTimes) {
                terms.add(Quantity.occurrences(digit, guessed, mostTimes));
            }
        }
        return terms;
    }

    private void addSharedGap(Clue one, Clue other) {
        int gap = shared(one) - shared(other);
        if (gap < 0) {
            addSharedGap(other, one);
            return;
        }
        List<Integer> digits = new ArrayList<>();
        List<Quantity> onlyOne = new ArrayList<>();
        List<Quantity> onlyOther = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            int fewer = Math.min(times(one, digit), times(other, digit));
            int more = Math.max(times(one, digit), times(other, digit));
            if (fewer < more) {
                digits.add(digit);
                (times(one, digit) == more ? onlyOne : onlyOther).add(Quantity.occurrences(digit, fewer, more));
            }
        }
        addGap(new Count(Kind.SHARED_GAP, List.of(one, other), List.copyOf(digits), gap), onlyOne, onlyOther);
    }

    private void addHitsGap(Clue one, Clue other) {
        int gap = one.score().hits() - other.score().hits();
        if (gap < 0) {
            addHitsGap(other, one);
            return;
        }
        List<Integer> places = new ArrayList<>();
        List<Quantity> onlyOne = new ArrayList<>();
        List<Quantity> onlyOther = new ArrayList<>();
        for (int place = 0; place < rules.digits(); place++) {
            if (one.guess().digitAt(place) != other.guess().digitAt(place)) {
                places.add(place);
                onlyOne.add(Quantity.at(one.guess().digitAt(place), place));
                onlyOther.add(Quantity.at(other.guess().digitAt(place), place));
            }
        }
        addGap(new Count(Kind.HITS_GAP, List.of(one, other), List.copyOf(places), gap), onlyOne, onlyOther);
    }

    private void addGap(Count count, List<Quantity> onlyOne, List<Quantity> onlyOther) {
        if (onlyOne.size() + onlyOther.size() <= MOST_DIFFERENCES) {
            add(count, onlyOne, onlyOther);
        }
    }

    /** Adds both halves of the equation: the sum of {@code plus}, less that of {@code minus}, is the count. */
    private void add(Count count, List<Quantity> plus, List<Quantity> minus) {
        limits.add(limit(count, true, plus, minus, count.total()));
        limits.add(limit(count, false, minus, plus, -count.total()));
    }

    private static Limit limit(Count count, boolean full, List<Quantity> plus, List<Quantity> minus, int most) {
        List<Quantity> terms = new ArrayList<>(plus);
        for (Quantity term : minus) {
            terms.add(term.complement());
            most += term.size();
        }
        return new Limit(count, full, terms, most);
    }

    /** How many occurrences of a digit in a guess could score. */
    private int times(Clue clue, int digit) {
        int times = 0;
        for (int place = 0; place < rules.digits(); place++) {
            times += clue.guess().digitAt(place) == digit ? 1 : 0;
        }
        return Math.min(times, mostTimes);
    }

    private static int shared(Clue clue) {
        return clue.score().hits() + clue.score().blows();
    }
}
