package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.solver.Advice;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coach's advice, for a hint or for a game played elsewhere. */
record AdviceView(Messages messages) {
    private record AdviceJson(
            int candidates,
            String guess,
            boolean exact,
            @Nullable Long total,
            @Nullable List<String> secrets,
            @Nullable Double average,
            @Nullable Integer found) {}

    /** Only how many secrets remain, for a person who wants just a nudge. */
    Report count(int secrets) {
        return Report.text(messages.text("advice.candidates", secrets), messages.faint("advice.ask-again"));
    }

    Report of(HitBlowCoach.Hint hint) {
        Advice advice = hint.advice();
        List<String> lines = new ArrayList<>();
        lines.add(
                hint.secrets().isEmpty()
                        ? messages.text("advice.candidates", advice.candidates())
                        : messages.text(
                                "advice.candidates-listed", advice.candidates(), Lists.joined(hint.secrets(), " ")));
        lines.add(messages.text(
                advice.exact() ? "advice.best-guess" : "advice.good-guess",
                Style.ACCENT.on(advice.guess().toString())));
        if (advice.found() == 0) {
            lines.add(messages.text("advice.too-late"));
        } else if (!advice.findsAll()) {
            lines.add(messages.text(
                    advice.exact() ? "advice.found.proved" : "advice.found.estimated",
                    hint.deadline().triesLeft(),
                    advice.found(),
                    advice.candidates()));
        } else if (advice.candidates() > 1) {
            lines.add(messages.text(
                    advice.exact() ? "advice.proved" : "advice.estimated", Numbers.fixed(advice.average(), 2)));
        }
        AdviceJson json = new AdviceJson(
                advice.candidates(),
                advice.guess().toString(),
                advice.exact(),
                advice.exact() && advice.findsAll() ? advice.total() : null,
                hint.secrets().isEmpty() ? null : Lists.texts(hint.secrets()),
                advice.findsAll() ? Numbers.forJson(advice.average()) : null,
                hint.deadline().isSet() || !advice.findsAll() ? advice.found() : null);
        return Report.of(json, lines);
    }
}
