package games.yomi.hitblow.ui;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.history.Assessment;
import games.yomi.hitblow.AssistGame;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.Appraisal;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.hitblow.solver.GuessRating;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The usual coaching, which here also speaks unasked: it advises after each clue, and grades a code that is weighed. */
final class AssistCoaching extends HitBlowCoaching<AssistGame> {
    private final HitBlowCoach coach;
    private final HitBlowRules rules;
    private final Messages messages;

    AssistCoaching(HitBlowView<AssistGame> view, HitBlowCoach coach) {
        super(view, coach);
        this.coach = coach;
        this.rules = view.rules;
        this.messages = view.messages;
    }

    @Override
    public List<Report> comment(AssistGame before, AssistGame after) {
        if (after.weighed().isPresent()) {
            Appraisal appraisal = coach.appraise(after.situation(), after.weighed().get());
            return List.of(new AppraisalView(rules, messages).report(appraisal).asEvent("grade"));
        }
        return after.isOver() || after.guesses().count() == before.guesses().count()
                ? List.of()
                : hint(after, false).events();
    }

    /** Holds nothing back, and adds what is proved. */
    @Override
    public Hint hint(AssistGame state, boolean brief) {
        Hint hint = super.hint(state, false);
        return new Hint(
                Lists.concat(List.of(Report.text(proved(state.guesses().clues()))), hint.events()),
                hint.picture(),
                hint.actions());
    }

    /** One line, such as "Proved: 8 _ _ _; 8 9 in; 0 1 out". */
    private List<String> proved(List<Clue> clues) {
        List<Fact> facts = new Deductions(rules, clues)
                .remaining().stream().flatMap(step -> step.facts().stream()).toList();
        Set<Fact> known =
                facts.stream().flatMap(fact -> fact.implied(rules).stream()).collect(Collectors.toSet());
        List<String> parts = new ArrayList<>();
        List<String> places = IntStream.range(0, rules.digits())
                .mapToObj(place -> symbols(digit -> known.contains(Fact.at(digit, place))))
                .map(symbol -> symbol.isEmpty() ? "_" : symbol)
                .toList();
        if (!places.stream().allMatch("_"::equals)) {
            parts.add(String.join(" ", places));
        }
        String in = symbols(digit -> known.contains(Fact.in(digit)));
        if (!in.isEmpty()) {
            parts.add(messages.text("assist.in", in));
        }
        String out = symbols(digit -> known.contains(Fact.in(digit).negated()));
        if (!out.isEmpty()) {
            parts.add(messages.text("assist.out", out));
        }
        if (parts.isEmpty()) {
            return facts.isEmpty() ? List.of() : messages.lines("assist.only-places");
        }
        return messages.lines("assist.proved", String.join("; ", parts));
    }

    private String symbols(IntPredicate wanted) {
        return IntStream.rangeClosed(rules.lowestDigit(), rules.highestDigit())
                .filter(wanted)
                .mapToObj(digit -> String.valueOf(rules.alphabet().symbol(digit)))
                .collect(Collectors.joining(" "));
    }
}
