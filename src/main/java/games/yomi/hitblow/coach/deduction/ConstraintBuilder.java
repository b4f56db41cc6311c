package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.deduction.Count.Kind;
import java.util.ArrayList;
import java.util.List;

/** Turns the rules and the clues into constraints on the facts. */
final class ConstraintBuilder {
    /** Pairs grow with the square of the clues, so only the first clues are compared. */
    private static final int MOST_COMPARED = 24;

    /** Guesses that differ in more terms are too hard to compare by eye. */
    private static final int MOST_DIFFERENCES = 6;

    private final HitBlowRules rules;
    private final int mostTimes;
    private final List<Constraint> constraints = new ArrayList<>();

    private ConstraintBuilder(HitBlowRules rules) {
        this.rules = rules;
        this.mostTimes = Fact.mostTimes(rules);
    }

    /** The constraints of each count on its own. */
    static List<Constraint> single(HitBlowRules rules, List<Clue> clues) {
        ConstraintBuilder builder = new ConstraintBuilder(rules);
        clues.forEach(builder::addClue);
        builder.addRules();
        return builder.constraints;
    }

    /** The constraints of counts taken together. */
    static List<Constraint> combined(HitBlowRules rules, List<Clue> clues) {
        ConstraintBuilder builder = new ConstraintBuilder(rules);
        for (int i = 0; i < Math.min(clues.size(), MOST_COMPARED); i++) {
            Clue clue = clues.get(i);
            builder.addRest(List.of(clue));
            for (Clue earlier : clues.subList(0, i)) {
                builder.addRest(List.of(earlier, clue));
                builder.addSharedGap(earlier, clue);
                builder.addHitsGap(earlier, clue);
            }
        }
        return builder.constraints;
    }

    private void addRules() {
        add(new Count(Kind.LENGTH, List.of(), List.of(), rules.digits()), unguessedTerms(List.of()), List.of());
        for (int place = 0; place < rules.digits(); place++) {
            List<Term> digits = new ArrayList<>();
            for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
                digits.add(Term.at(digit, place));
            }
            add(new Count(Kind.PLACE, List.of(), List.of(place), 1), digits, List.of());
        }
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            List<Term> places = new ArrayList<>();
            for (int place = 0; place < rules.digits(); place++) {
                places.add(Term.at(digit, place));
            }
            add(
                    new Count(Kind.DIGIT, List.of(), List.of(digit), 0),
                    places,
                    List.of(Term.occurrences(digit, 0, mostTimes)));
        }
    }

    private void addClue(Clue clue) {
        List<Term> hits = new ArrayList<>();
        for (int place = 0; place < rules.digits(); place++) {
            hits.add(Term.at(clue.guess().digitAt(place), place));
        }
        List<Term> shared = new ArrayList<>();
        List<Term> blows = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            if (times(clue, digit) > 0) {
                shared.add(Term.occurrences(digit, 0, times(clue, digit)));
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
    private Term blow(Clue clue, int digit) {
        List<Fact> ifBlow = new ArrayList<>(List.of(Fact.in(digit)));
        List<Fact> otherwise = new ArrayList<>();
        for (int place = 0; place < rules.digits(); place++) {
            (clue.guess().digitAt(place) == digit ? ifBlow : otherwise)
                    .add(Fact.at(digit, place).negated());
        }
        return Term.zeroOrOne(digit, ifBlow, otherwise);
    }

    private void addRest(List<Clue> clues) {
        int rest = rules.digits();
        for (Clue clue : clues) {
            rest -= shared(clue);
        }
        Count count = new Count(Kind.REST, clues, List.of(), rest);
        if (clues.size() == 1 || !overlap(clues.get(0), clues.get(1))) {
            add(count, unguessedTerms(clues), List.of());
        } else if (rest > 0) {
            // A digit in both guesses may have been counted twice, so the rest may be greater.
            constraints.add(constraint(count, false, List.of(), unguessedTerms(clues), -rest));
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
    private List<Term> unguessedTerms(List<Clue> clues) {
        List<Term> terms = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            int guessed = 0;
            for (Clue clue : clues) {
                guessed = Math.max(guessed, times(clue, digit));
            }
            if (guessed < mostTimes) {
                terms.add(Term.occurrences(digit, guessed, mostTimes));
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
        List<Term> onlyOne = new ArrayList<>();
        List<Term> onlyOther = new ArrayList<>();
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); digit++) {
            int fewer = Math.min(times(one, digit), times(other, digit));
            int more = Math.max(times(one, digit), times(other, digit));
            if (fewer < more) {
                digits.add(digit);
                (times(one, digit) == more ? onlyOne : onlyOther).add(Term.occurrences(digit, fewer, more));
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
        List<Term> onlyOne = new ArrayList<>();
        List<Term> onlyOther = new ArrayList<>();
        for (int place = 0; place < rules.digits(); place++) {
            if (one.guess().digitAt(place) != other.guess().digitAt(place)) {
                places.add(place);
                onlyOne.add(Term.at(one.guess().digitAt(place), place));
                onlyOther.add(Term.at(other.guess().digitAt(place), place));
            }
        }
        addGap(new Count(Kind.HITS_GAP, List.of(one, other), List.copyOf(places), gap), onlyOne, onlyOther);
    }

    private void addGap(Count count, List<Term> onlyOne, List<Term> onlyOther) {
        if (onlyOne.size() + onlyOther.size() <= MOST_DIFFERENCES) {
            add(count, onlyOne, onlyOther);
        }
    }

    /** Adds both halves of the equation: the sum of {@code plus}, less that of {@code minus}, is the count. */
    private void add(Count count, List<Term> plus, List<Term> minus) {
        constraints.add(constraint(count, true, plus, minus, count.total()));
        constraints.add(constraint(count, false, minus, plus, -count.total()));
    }

    private static Constraint constraint(Count count, boolean full, List<Term> plus, List<Term> minus, int most) {
        List<Term> terms = new ArrayList<>(plus);
        for (Term term : minus) {
            terms.add(term.complement());
            most += term.size();
        }
        return new Constraint(count, full, terms, most);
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
