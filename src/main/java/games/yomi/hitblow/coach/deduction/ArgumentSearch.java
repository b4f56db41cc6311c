package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.deduction.Argument.Link;
import games.yomi.hitblow.coach.deduction.Knowledge.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the argument that is easiest to read, by the simplest technique that proves anything new. */
final class ArgumentSearch {
    /** Facts with their argument, and all the facts that it uses. */
    record Proof(List<Fact> facts, Argument argument, List<Link> links, List<Entry> premises) {}

    /** The contradiction that the opposite of a fact leads to. */
    private record Refutation(Fact fact, Inference contradiction, int cost) {
        Proof toProof() {
            List<Link> links = contradiction.links(List.of());
            Argument argument = new Argument.Supposition(fact.negated(), links);
            return new Proof(List.of(fact), argument, links, contradiction.allPremises());
        }
    }

    private static final int MOST_DIRECT_LINKS = 3;

    /** Four would read better, but would leave about 2% of the facts in 5-digit games without an argument. */
    private static final int MOST_SUPPOSED_LINKS = 5;

    /** Above any cost, with room for a penalty. */
    private static final int NO_BOUND = Integer.MAX_VALUE / 2;

    /** After this much work nothing more is supposed. */
    private static final long MOST_WORK = 4_000_000;

    private final List<Constraint> single;
    private final List<Constraint> all;
    private long work;

    ArgumentSearch(HitBlowRules rules, List<Clue> clues) {
        single = ConstraintBuilder.single(rules, clues);
        all = new ArrayList<>(single);
        all.addAll(ConstraintBuilder.combined(rules, clues));
    }

    /** The number of terms examined so far. */
    long work() {
        return work;
    }

    /** A proof of some of the unconcluded facts, which must all be true. The knowledge may only grow between calls. */
    Optional<Proof> find(Knowledge knowledge, List<Fact> unconcluded) {
        single.removeIf(constraint -> constraint.isEntailed(knowledge));
        all.removeIf(constraint -> constraint.isEntailed(knowledge));
        return direct(knowledge, single).or(() -> direct(knowledge, all)).or(() -> supposition(knowledge, unconcluded));
    }

    private Optional<Proof> direct(Knowledge knowledge, List<Constraint> constraints) {
        Predicate<Inference> concludes =
                inference -> !newFacts(inference, knowledge).isEmpty();
        return propagate(new Knowledge(knowledge), constraints, concludes, MOST_DIRECT_LINKS, NO_BOUND).stream()
                .min(Comparator.<Inference>comparingInt(
                                inference -> inference.cost() + penalty(newFacts(inference, knowledge)))
                        .thenComparingInt(inference -> -knowledge.gain(newFacts(inference, knowledge))))
                .map(last -> {
                    List<Fact> newFacts = newFacts(last, knowledge);
                    List<Link> links = last.links(newFacts);
                    List<Fact> facts = newFacts.stream()
                            .map(fact -> fact.times() == 1 ? fact : Fact.in(fact.digit()))
                            .toList();
                    return new Proof(facts, new Argument.Direct(links), links, last.allPremises());
                });
    }

    /** The facts found that a step can conclude. "Occurs twice" counts only if the digit was not known to be in. */
    private static List<Fact> newFacts(Inference inference, Knowledge knowledge) {
        return inference.found().stream()
                .filter(fact -> fact.times() == 1 || (fact.holds() && !knowledge.has(Fact.in(fact.digit()))))
                .toList();
    }

    private Optional<Proof> supposition(Knowledge knowledge, List<Fact> unconcluded) {
        Optional<Refutation> best = Optional.empty();
        for (Fact fact : unconcluded) {
            if (work > MOST_WORK) {
                break;
            }
            Optional<Refutation> cheaper =
                    refute(knowledge, fact, all, best.map(Refutation::cost).orElse(NO_BOUND));
            if (cheaper.isPresent()) {
                best = cheaper;
            }
        }
        return best.map(refutation -> shortened(knowledge, refutation).toProof());
    }

    /** Supposes the opposite of a fact, and looks for a contradiction that costs less than a bound. */
    private Optional<Refutation> refute(Knowledge knowledge, Fact fact, List<Constraint> constraints, int costBound) {
        Knowledge supposed = new Knowledge(knowledge);
        supposed.add(new Entry(fact.negated(), 0, null));
        int penalty = penalty(List.of(fact));
        return propagate(supposed, constraints, Inference::isContradiction, MOST_SUPPOSED_LINKS, costBound - penalty)
                .stream()
                .min(Comparator.comparingInt(Inference::cost))
                .map(contradiction -> new Refutation(fact, contradiction, contradiction.cost() + penalty));
    }

    /**
     * Drops each link that the contradiction can do without. Taking every fact from its cheapest source can leave some.
     */
    private Refutation shortened(Knowledge knowledge, Refutation refutation) {
        List<Constraint> used = refutation.contradiction().constraints();
        for (int i = 0; i < used.size(); i++) {
            List<Constraint> fewer = new ArrayList<>(used);
            fewer.remove(i);
            Optional<Refutation> shorter = refute(knowledge, refutation.fact(), fewer, refutation.cost());
            if (shorter.isPresent()) {
                return shortened(knowledge, shorter.get());
            }
        }
        return refutation;
    }

    /**
     * Favours steps that give many facts. Ruling out places comes last: it teaches least, and later facts often imply
     * it.
     */
    private static int penalty(List<Fact> facts) {
        boolean onlyPlacesRuledOut = facts.stream().allMatch(fact -> fact.hasPlace() && !fact.holds());
        return onlyPlacesRuledOut ? 2 * Inference.LINK_COST : -facts.size();
    }

    /** Adds consequences to the knowledge, breadth first, and returns the goals of the first round that has any. */
    private List<Inference> propagate(
            Knowledge knowledge,
            List<Constraint> constraints,
            Predicate<Inference> goal,
            int mostLinks,
            int costBound) {
        for (int depth = 0; depth < mostLinks; depth++) {
            List<Inference> round = new ArrayList<>();
            for (Constraint constraint : constraints) {
                work += constraint.terms().size();
                constraint
                        .infer(knowledge)
                        .filter(inference -> inference.length() <= mostLinks && inference.cost() < costBound)
                        .ifPresent(round::add);
            }
            List<Inference> goals = round.stream().filter(goal).toList();
            if (round.isEmpty() || !goals.isEmpty()) {
                return goals;
            }
            round.sort(Comparator.comparingInt(Inference::cost));
            for (Inference inference : round) {
                for (Fact fact : inference.found()) {
                    // A fact that clashes is left out: its constraint is then broken in the next round.
                    if (!knowledge.has(fact.negated())) {
                        knowledge.add(new Entry(fact, 0, inference));
                    }
                }
            }
        }
        return List.of();
    }
}
