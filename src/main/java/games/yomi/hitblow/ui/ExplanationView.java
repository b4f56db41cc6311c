package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.Notes;
import games.yomi.hitblow.coach.NoteHint;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Fact;
import games.yomi.hitblow.coach.deduction.Step;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What some clues prove: all of it for {@code explain} and a puzzle's review, or one step for {@code why}. */
record ExplanationView(Guesses guesses, Messages messages) {
    private record FactJson(String digit, @Nullable Integer place, boolean holds) {}

    private record StepJson(Technique technique, List<Integer> clues, List<Integer> steps, String text) {}

    private record WhyJson(List<FactJson> facts, Technique technique, List<Integer> clues, String text) {}

    /** A person reads one paragraph for each step, and a script one object for each of its facts. */
    List<Report> reports(List<Step> steps) {
        List<Report> reports = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            String text = text().of(step);
            reports.add(Report.text(Style.FAINT.on((i + 1) + ". ") + text));
            StepJson json = new StepJson(step.argument().technique(), step.clues(), step.premises(), text);
            for (int fact = 0; fact < step.facts().size(); fact++) {
                reports.add(Report.of(Map.of("step", step.number() + fact))
                        .with(json(step.facts().get(fact)))
                        .with(json));
            }
        }
        return Lists.append(reports, Report.text(conclusion(steps)));
    }

    Report why(Step step) {
        String text = text().of(step);
        List<FactJson> facts = step.facts().stream().map(this::json).toList();
        return Report.of(new WhyJson(facts, step.argument().technique(), step.allClues(), text), text)
                .asEvent("why");
    }

    /** One page for each step, with its clues highlighted and the notes as they then stand. */
    List<Picture> pages(List<Step> steps) {
        List<Picture> pages = new ArrayList<>();
        Guesses noted = guesses;
        for (Step step : steps) {
            Notes notes = noted.notes();
            for (Note note : NoteHint.of(step, noted).notes()) {
                notes = notes.with(note);
            }
            noted = new Guesses(guesses.rules(), guesses.clues(), notes);
            GuessRows rows = GuessRows.of(noted, false).marking(Set.copyOf(step.allClues()));
            List<String> text = Lists.concat(List.of(text().of(step)), conclusion(steps.subList(0, pages.size() + 1)));
            pages.add(new GuessPage(rows, text, width -> List.of()));
        }
        return pages;
    }

    /** The secret, if the steps settle every place. */
    private List<String> conclusion(List<Step> steps) {
        if (steps.isEmpty()) {
            return List.of(messages.explain(CoachingReason.NOTHING_PROVED.refuse()));
        }
        StringBuilder code = new StringBuilder("_".repeat(guesses.rules().digits()));
        steps.stream()
                .flatMap(step -> step.facts().stream())
                .filter(fact -> fact.hasPlace() && fact.holds())
                .forEach(fact ->
                        code.setCharAt(fact.place(), guesses.rules().alphabet().symbol(fact.digit())));
        return code.indexOf("_") < 0 ? List.of(Style.STRONG.on(messages.text("deduction.secret", code))) : List.of();
    }

    private FactJson json(Fact fact) {
        return new FactJson(
                String.valueOf(guesses.rules().alphabet().symbol(fact.digit())),
                fact.hasPlace() ? fact.place() + 1 : null,
                fact.holds());
    }

    private DeductionText text() {
        return new DeductionText(guesses.rules().alphabet(), messages);
    }
}
