package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.AssistGame;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.Appraisal;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.screen.Messages;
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
            Appraisal appraisal =
                    coach.appraise(after.situation(), after.weighed().get());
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

    /** One line, such as "Proved: 8 9 in; 0 1 out; 1st is 8; 2nd not 5 9". It leaves out what goes without saying. */
    private List<String> proved(List<Clue> clues) {
        List<Fact> facts = new Deductions(rules, clues)
                .remaining().stream().flatMap(step -> step.facts().stream()).toList();
        Set<Fact> known =
                facts.stream().flatMap(fact -> fact.implied(rules).stream()).collect(Collectors.toSet());
        IntPredicate out = digit -> known.contains(Fact.in(digit).negated());
        List<Optional<String>> parts = new ArrayList<>();
        parts.add(symbols(digit -> known.contains(Fact.in(digit))).map(in -> messages.text("assist.in", in)));
        parts.add(symbols(out).map(absent -> messages.text("assist.out", absent)));
        IntStream.range(0, rules.digits()).forEach(place -> {
            String name = messages.text("assist.place", place + 1);
            parts.add(symbols(digit -> known.contains(Fact.at(digit, place)))
                    .map(symbol -> messages.text("assist.at", name, symbol))
                    .or(() -> symbols(out.negate()
                                    .and(digit ->
                                            facts.contains(Fact.at(digit, place).negated())))
                            .map(barred -> messages.text("assist.not-at", name, barred))));
        });
        String line = parts.stream().flatMap(Optional::stream).collect(Collectors.joining("; "));
        return line.isEmpty() ? List.of() : messages.lines("assist.proved", line);
    }

    private Optional<String> symbols(IntPredicate wanted) {
        return IntStream.rangeClosed(rules.lowestDigit(), rules.highestDigit())
                .filter(wanted)
                .mapToObj(digit -> String.valueOf(rules.alphabet().symbol(digit)))
                .reduce((first, second) -> first + " " + second);
    }
}
