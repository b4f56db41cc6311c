package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.deduction.Argument.Link;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.ArgumentSearch.Proof;
import games.yomi.hitblow.coach.deduction.Knowledge.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Works out what some clues prove, simplest step first and only as far as asked.
 *
 * <p>Every fact that the clues prove is concluded by a step, or is {@linkplain Fact#implied implied} by one that is.
 */
public final class Deductions {
    private final List<Clue> clues;
    private final ProvableFacts provable;
    private final ArgumentSearch search;
    private final Knowledge knowledge;
    private final List<Fact> unconcluded;
    private final List<Step> stepOfFact = new ArrayList<>();

    /** Some secret must fit the clues. */
    public Deductions(HitBlowRules rules, List<Clue> clues) {
        this.clues = List.copyOf(clues);
        List<Clue> distinct = clues.stream().distinct().toList();
        this.provable = new ProvableFacts(rules, distinct);
        if (provable.secrets() == 0) {
            throw new IllegalArgumentException("No secret fits " + clues);
        }
        this.search = new ArgumentSearch(rules, distinct);
        this.knowledge = new Knowledge(rules);
        this.unconcluded = provable.facts();
    }

    /** All the steps not yet taken. */
    public List<Step> remaining() {
        return upTo(Technique.EXHAUSTION);
    }

    /** The steps before the first that needs a harder technique than this. */
    public List<Step> upTo(Technique hardest) {
        List<Step> steps = new ArrayList<>();
        while (!unconcluded.isEmpty()) {
            Step step = step();
            if (step.argument().technique().compareTo(hardest) > 0) {
                break;
            }
            steps.add(step);
        }
        return List.copyOf(steps);
    }

    /** Takes steps until one concludes a wanted fact, such as one that is not in the player's notes. */
    public Optional<Step> next(Predicate<Fact> wanted) {
        while (!unconcluded.isEmpty()) {
            Step step = step();
            if (step.facts().stream().anyMatch(wanted)) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }

    /** The effort so far, in partial secrets and terms examined. */
    public long work() {
        return provable.work() + search.work();
    }

    private Step step() {
        Step step = search.find(knowledge, unconcluded).map(this::byArgument).orElseGet(this::byExhaustion);
        stepOfFact.addAll(Collections.nCopies(step.facts().size(), step));
        return step;
    }

    private Step byArgument(Proof proof) {
        SortedSet<Integer> cited = new TreeSet<>();
        for (Link link : proof.links()) {
            link.count().clues().forEach(clue -> cited.add(clues.indexOf(clue) + 1));
        }
        SortedSet<Integer> premises = new TreeSet<>();
        SortedSet<Integer> allClues = new TreeSet<>(cited);
        for (Entry premise : proof.premises()) {
            if (premise.number() > 0) {
                premises.add(premise.number());
                allClues.addAll(stepOfFact.get(premise.number() - 1).allClues());
            }
        }
        int first = stepOfFact.size() + 1;
        for (int i = 0; i < proof.facts().size(); i++) {
            learn(proof.facts().get(i), first + i);
        }
        return new Step(
                first,
                proof.facts(),
                proof.argument(),
                List.copyOf(cited),
                List.copyOf(premises),
                List.copyOf(allClues));
    }

    /** Concludes provable facts without an argument, those that imply most first, until one can be found again. */
    private Step byExhaustion() {
        int first = stepOfFact.size() + 1;
        List<Fact> facts = new ArrayList<>();
        do {
            Fact strongest =
                    Collections.max(unconcluded, Comparator.comparingInt(fact -> knowledge.gain(List.of(fact))));
            learn(strongest, first + facts.size());
            facts.add(strongest);
        } while (!unconcluded.isEmpty() && search.find(knowledge, unconcluded).isEmpty());
        List<Integer> every = IntStream.rangeClosed(1, clues.size()).boxed().toList();
        return new Step(
                first, List.copyOf(facts), new Argument.Exhaustion(provable.secrets()), every, List.of(), every);
    }

    private void learn(Fact fact, int number) {
        knowledge.add(new Entry(fact, number, null));
        unconcluded.removeIf(knowledge::has);
    }
}
