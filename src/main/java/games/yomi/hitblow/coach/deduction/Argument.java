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

    /** The ways to prove a fact, simplest first. */
    enum Technique {
        /** One count at a time. */
        COUNTING,
        /** Two counts together. */
        COMPARISON,
        /** One supposition, followed to a contradiction. */
        SUPPOSITION,
        /** Checking every secret that fits. */
        EXHAUSTION
    }

    /**
     * One inference: a count and some facts give more facts.
     *
     * @param full true if the given facts already reach the count, so that nothing else can add to it; false if they leave
     *     just enough to reach it, so that everything else must
     * @param given facts from earlier steps, from earlier links or supposed
     * @param settled the digits whose part in the count the given facts settle, such as those that must be blows
     * @param found empty in a contradiction, where the given facts exceed the count if {@code full} and else fall short
     */
    record Link(Count count, boolean full, List<Fact> given, List<Integer> settled, List<Fact> found) {}
}
