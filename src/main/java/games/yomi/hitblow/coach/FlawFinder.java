package games.yomi.hitblow.coach;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.coach.Flaw.CouldNotWin.Need;
import games.yomi.hitblow.coach.Flaw.DividedBadly.Measure;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.hitblow.coach.deduction.Step;
import games.yomi.hitblow.solver.Deadline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Picks the plainest true reason why one guess is worse than the best.
 *
 * @param secrets those that fit the clues, if they are few enough to list
 */
record FlawFinder(
        HitBlowRules rules, List<Clue> clues, Deadline deadline, List<Code> secrets, Partition played, Partition best) {
    /** A player can check this many secrets one by one. */
    private static final int FEW = 6;

    /** A largest group this many times that of the best guess is blamed before the number of groups. */
    private static final double CLEARLY_LARGER = 1.25;

    /** A smaller difference would not show in a figure with one decimal place. */
    private static final double LEAST_AVERAGE_GAP = 0.1;

    Flaw find() {
        if (!played.canWin() && secrets.size() == 1) {
            return couldNotWin(Need.ONE_LEFT);
        }
        if (!played.canWin() && deadline.triesLeft() == 1) {
            return couldNotWin(deadline.equals(Deadline.of(rules, clues)) ? Need.LAST_TRY : Need.RIVAL_FINISHING);
        }
        if (!secrets.isEmpty() && played.largest() <= best.largest() && !played.canWin() && best.canWin()) {
            return couldNotWin(Need.GOOD_CHANCE);
        }
        if (!secrets.isEmpty() && secrets.size() <= FEW && played.largest() > best.largest()) {
            return new Flaw.FewLeft(largestGroup());
        }
        Measure measure = measure();
        Flaw general = played.tellsNothing() ? new Flaw.ToldNothing() : new Flaw.DividedBadly(measure);
        // Blame retesting or repeating digits only if the split is clearly worse.
        return measure == Measure.LARGEST || measure == Measure.GROUPS
                ? spentOnKnown().or(this::repeated).orElse(general)
                : general;
    }

    private Flaw couldNotWin(Need need) {
        return new Flaw.CouldNotWin(
                need,
                IntStream.rangeClosed(1, clues.size())
                        .filter(number -> !clues.get(number - 1).fits(played.guess()))
                        .findFirst());
    }

    private List<Code> largestGroup() {
        Map<Score, List<Code>> groups = secrets.stream()
                .collect(Collectors.groupingBy(
                        secret -> HitBlowJudge.score(secret, played.guess()), LinkedHashMap::new, Collectors.toList()));
        return Collections.max(groups.values(), Comparator.comparingInt(List::size));
    }

    private Measure measure() {
        double byLargest = (double) played.largest() / best.largest();
        double byGroups = (double) best.groups().size() / played.groups().size();
        // With two tries left, one secret of each group is found, however large the group.
        if (byGroups > 1 && (byLargest < Math.min(byGroups, CLEARLY_LARGER) || deadline.triesLeft() == 2)) {
            return Measure.GROUPS;
        }
        if (byLargest > 1) {
            return Measure.LARGEST;
        }
        return played.average() - best.average() >= LEAST_AVERAGE_GAP ? Measure.AVERAGE : Measure.LATER;
    }

    private Optional<Flaw> spentOnKnown() {
        Map<Fact, Step> known = plainFacts();
        List<List<Fact>> spent = spentPlaces(played.guess(), known.keySet());
        if (spent.size() <= spentPlaces(best.guess(), known.keySet()).size()) {
            return Optional.empty();
        }
        List<Fact> facts = spent.stream().flatMap(List::stream).distinct().toList();
        List<Integer> cited = known.entrySet().stream()
                .filter(entry -> facts.contains(entry.getKey()))
                .flatMap(entry -> entry.getValue().allClues().stream())
                .distinct()
                .sorted()
                .toList();
        return Optional.of(new Flaw.Retested(facts, cited, rules.digits() - spent.size()));
    }

    /** What a player can see without supposing anything, each fact with the step that gives it. */
    private Map<Fact, Step> plainFacts() {
        Map<Fact, Step> known = new HashMap<>();
        for (Step step : new Deductions(rules, clues).upTo(Technique.COMPARISON)) {
            step.facts().forEach(fact -> fact.implied(rules).forEach(implied -> known.putIfAbsent(implied, step)));
        }
        return known;
    }

    /** For each place whose part in the score is certain, the facts that make it so. */
    private List<List<Fact>> spentPlaces(Code guess, Set<Fact> known) {
        List<List<Fact>> spent = new ArrayList<>();
        for (int place = 0; place < guess.length(); place++) {
            Fact in = Fact.in(guess.digitAt(place));
            Fact here = Fact.at(guess.digitAt(place), place);
            if (known.contains(in.negated())) {
                spent.add(List.of(in.negated()));
            } else if (known.contains(here)) {
                spent.add(List.of(here));
            } else if (!rules.repeats().inSecret() && known.contains(in) && known.contains(here.negated())) {
                spent.add(List.of(in, here.negated()));
            }
        }
        return spent;
    }

    /** Where secrets have repeats, a repeat in a guess tests something of its own. */
    private Optional<Flaw> repeated() {
        int tried = differentDigits(played);
        return rules.repeats().inSecret() || tried >= differentDigits(best)
                ? Optional.empty()
                : Optional.of(new Flaw.Repeated(tried));
    }

    private static int differentDigits(Partition partition) {
        return (int) partition.guess().digits().chars().distinct().count();
    }
}
