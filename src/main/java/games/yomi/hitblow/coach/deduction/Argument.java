package games.yomi.hitblow.coach.deduction;

import java.util.List;

/** Why the facts of a step are true. */
public sealed interface Argument {
    Technique technique();

    /** The last link finds the facts. Any before it bound how often a digit occurs, where secrets have repeats. */
    record Direct(List<Link> links) implements Argument {
        @Override
        public Technique technique() {
            return links.stream().allMatch(link -> link.count().technique() == Technique.COUNTING)
                    ? Technique.COUNTING
                    : Technique.COMPARISON;
        }
    }

    /** The opposite of the fact is supposed, and the last link is a contradiction. */
    record Supposition(Fact supposed, List<Link> links) implements Argument {
        @Override
        public Technique technique() {
            return Technique.SUPPOSITION;
        }
    }

    /** No short argument was found, but the facts hold in all the secrets that fit, which are this many. */
    record Exhaustion(int secrets) implements Argument {
        @Override
        public Technique technique() {
            return Technique.EXHAUSTION;
        }
    }
}
