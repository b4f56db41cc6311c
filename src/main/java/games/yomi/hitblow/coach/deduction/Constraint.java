package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.coach.deduction.Inference.Support;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An inequality: the terms add up to no more than {@code most}. A {@link Count} is an equation, so it gives two
 * constraints, one on its terms and one on their complements.
 *
 * @param full true for the count's upper bound, false for its lower bound
 */
record Constraint(Count count, boolean full, List<Term> terms, int most) {
    /** Whether the constraint now holds whatever else is learned, and so can prove nothing more. */
    boolean isEntailed(Knowledge knowledge) {
        int greatest = 0;
        for (Term term : terms) {
            greatest += term.greatest(knowledge);
        }
        return greatest <= most;
    }

    /** What the constraint adds to the knowledge, or how the knowledge breaks it. */
    Optional<Inference> infer(Knowledge knowledge) {
        int room = most;
        for (Term term : terms) {
            room -= term.least(knowledge);
        }
        if (room < 0) {
            return Optional.of(new Inference(this, supports(knowledge, terms, -room - 1), List.of()));
        }
        List<Fact> found = new ArrayList<>();
        List<Term> bounded = new ArrayList<>();
        for (Term term : terms) {
            int highest = room < term.size() ? term.least(knowledge) + room : term.size();
            if (highest < term.size() && !knowledge.hasAll(term.atMost().get(highest))) {
                found.addAll(term.atMost().get(highest));
                bounded.add(term);
            }
        }
        if (found.isEmpty()) {
            return Optional.empty();
        }
        found.removeIf(knowledge::has);
        // A term's bound rests on the other terms alone.
        List<Term> others = new ArrayList<>(terms);
        others.removeIf(term -> bounded.size() == 1 && bounded.contains(term));
        return Optional.of(new Inference(this, supports(knowledge, others, 0), found));
    }

    /** The terms known to be above zero. If their sum has a surplus, the costliest are dropped to shorten the proof. */
    private static List<Support> supports(Knowledge knowledge, List<Term> terms, int surplus) {
        List<Support> supports = new ArrayList<>();
        for (Term term : terms) {
            int least = term.least(knowledge);
            if (least > 0) {
                supports.add(new Support(
                        term.digit(), least, knowledge.entries(term.above().get(least - 1))));
            }
        }
        supports.sort(Comparator.comparingInt(Support::cost).reversed());
        List<Support> needed = new ArrayList<>();
        for (Support support : supports) {
            if (support.least() <= surplus) {
                surplus -= support.least();
            } else {
                needed.add(support);
            }
        }
        return needed;
    }
}
