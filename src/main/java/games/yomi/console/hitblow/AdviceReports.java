package games.yomi.console.hitblow;

import static java.util.stream.Collectors.joining;

import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Numbers;
import games.yomi.console.text.Style;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.Advice;
import games.yomi.hitblow.solver.Candidates;
import games.yomi.hitblow.solver.HitBlowSolver;
import games.yomi.json.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** The solver's advice, for a hint or for a game played elsewhere. */
record AdviceReports(HitBlowRules rules, HitBlowSolver solver, Messages messages) {
    private static final int MOST_LISTED = 10;

    /** Only how many secrets remain, for a person who wants just a nudge. */
    Report count(List<Clue> clues) {
        int count = Candidates.of(rules, clues).size();
        return Report.text(List.of(messages.text("advice.candidates", count), messages.faint("advice.ask-again")));
    }

    Report advise(List<Clue> clues, SearchOptions options) {
        Advice advice = solver.advise(clues, options);
        JsonObject json = JsonObject.of("candidates", advice.candidates())
                .with("guess", advice.guess())
                .with("exact", advice.exact());
        if (advice.exact()) {
            json = json.with("total", advice.total());
        }
        List<String> lines = new ArrayList<>(List.of(messages.text("advice.candidates", advice.candidates())));
        if (advice.candidates() <= MOST_LISTED) {
            List<Code> secrets = Candidates.of(rules, clues).first(MOST_LISTED);
            json = json.with("secrets", secrets);
            lines.set(
                    0,
                    messages.text(
                            "advice.candidates-listed",
                            secrets.size(),
                            secrets.stream().map(Code::digits).collect(joining(" "))));
        }
        String guess = Style.ACCENT.on(advice.guess().digits());
        lines.add(messages.text(advice.exact() ? "advice.best-guess" : "advice.good-guess", guess));
        if (advice.candidates() > 1) {
            lines.add(messages.text(
                    advice.exact() ? "advice.proved" : "advice.estimated", Numbers.rounded(advice.average(), 2)));
        }
        return new Report(json.with("average", Numbers.forJson(advice.average())), lines);
    }
}
