package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.coach.deduction.Argument.Link;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Knowledge.Entry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A {@link Link} during the search, with the chain of inferences that leads to it. Its cost is how hard that is to
 * read.
 */
final class Inference {
    /** Why a digit's term in a count is at least so much. */
    record Support(int digit, int least, List<Entry> premises) {
        /** The cost of finding the premises inside the present argument. */
        int cost() {
            int cost = 0;
            for (Entry premise : premises) {
                cost += premise.source() == null ? 0 : premise.source().cost();
            }
            return cost;
        }
    }

    /** The cost of the simplest link. Each term that a reader must look up or compare adds 1. */
    static final int LINK_COST = 4;

    private final Constraint constraint;
    private final List<Support> supports;
    private final List<Fact> found;
    private final List<Entry> premises = new ArrayList<>();
    private final Set<Inference> chain = new LinkedHashSet<>();

    Inference(Constraint constraint, List<Support> supports, List<Fact> found) {
        this.constraint = constraint;
        this.supports = supports;
        this.found = found;
        for (Support support : supports) {
            premises.addAll(support.premises());
        }
        for (Entry premise : premises) {
            if (premise.source() != null) {
                chain.addAll(premise.source().chain);
            }
        }
        chain.add(this);
    }

    List<Fact> found() {
        return found;
    }

    boolean isContradiction() {
        return found.isEmpty();
    }

    int length() {
        return chain.size();
    }

    int cost() {
        int cost = 0;
        for (Inference inference : chain) {
            cost += inference.ownCost();
        }
        return cost;
    }

    List<Constraint> constraints() {
        return chain.stream().map(inference -> inference.constraint).toList();
    }

    /** Every fact that the chain uses. */
    List<Entry> allPremises() {
        return chain.stream().flatMap(inference -> inference.premises.stream()).toList();
    }

    /** The chain that ends in some of the facts found here. Earlier links keep only the facts that later ones use. */
    List<Link> links(List<Fact> conclusions) {
        List<Entry> used = allPremises();
        List<Link> links = new ArrayList<>();
        for (Inference inference : chain) {
            List<Fact> kept = new ArrayList<>(inference.found);
            kept.removeIf(fact -> used.stream()
                    .noneMatch(
                            entry -> entry.source() == inference && entry.fact().equals(fact)));
            links.add(inference.link(inference == this ? conclusions : List.copyOf(kept)));
        }
        return List.copyOf(links);
    }

    private Link link(List<Fact> kept) {
        List<Fact> given = premises.stream().map(Entry::fact).distinct().toList();
        List<Integer> settled =
                supports.stream().map(Support::digit).distinct().sorted().toList();
        return new Link(constraint.count(), constraint.full(), given, settled, kept);
    }

    private int ownCost() {
        // Whether a digit is a blow takes two looks: is it in, and is it there?
        int looks = constraint.count().kind() == Count.Kind.BLOWS ? 2 * supports.size() + 1 : supports.size();
        int compared = constraint.count().technique() == Technique.COMPARISON
                ? constraint.terms().size()
                : 0;
        return LINK_COST + looks + compared;
    }
}
