package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.history.Variant;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.SoloGame;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solo game, the daily puzzle included. */
final class SoloView extends HitBlowView<SoloGame> {
    private record StartJson(
            @Nullable String date, @Nullable Boolean practice) {}

    private final SoloSetup setup;

    SoloView(SoloSetup setup, Messages messages) {
        super(setup.rules(), Mode.SOLO, Optional.empty(), messages);
        this.setup = setup;
    }

    @Override
    public Report introduction() {
        Optional<String> date = setup.date().map(LocalDate::toString);
        String goal = date.isEmpty()
                ? messages.text("solo.goal", secretShape())
                : messages.text("solo.goal." + Names.of(setup.source()), secretShape());
        return Report.of(
                new StartJson(date.orElse(null), setup.source() == SoloSetup.Source.PRACTICE ? true : null),
                opening(
                        goal,
                        messages.text(
                                rules.alphabet().hasLetters() ? "solo.type.letters" : "solo.type",
                                rules.digits(),
                                String.valueOf(rules.digits()))));
    }

    @Override
    public String title(Variant variant, Messages messages) {
        return setup.date()
                .map(date -> messages.text(
                        "daily.title." + Names.of(setup.source()), date.toString(), RuleNames.name(rules, messages)))
                .orElse(variant.title(messages));
    }

    @Override
    public Prompt prompt(SoloGame state) {
        return codePrompt("guess", messages.text("solo.prompt", nextGuessNumber(state)), rules::canBeginGuess);
    }

    @Override
    public Report ending(SoloGame state, boolean hinted) {
        Guesses guesses = state.guesses();
        EndJson json = new EndJson(guesses, Optional.of(state.secret()));
        String verdict = guesses.isSolved()
                ? Style.GOOD.on(messages.text("solo.solved", guesses.count(), state.secret()))
                : Style.STRONG.on(messages.text(state.gaveUp() ? "solo.gave-up" : "solo.out-of-tries", state.secret()));
        if (setup.source() != SoloSetup.Source.DAILY) {
            return Report.of(json, verdict);
        }
        List<String> share = share(guesses, hinted);
        List<String> lines = Lists.concat(List.of(verdict, "", messages.faint("daily.paste")), share);
        return Report.of(
                        json,
                        Lists.concat(
                                lines, setup.keepsSecret() ? List.of("", messages.text("daily.again")) : List.of("")))
                .with(Map.of("share", String.join("\n", share)));
    }

    @Override
    public Optional<Replay> replay() {
        return setup.source() == SoloSetup.Source.RANDOM
                ? Optional.of(new Replay(RuleNames.flags(rules), setup.seeding()))
                : Optional.empty();
    }

    /** Lines for a chat. They show no digit, and the shapes put hits first so that they say nothing of places. */
    private List<String> share(Guesses guesses, boolean hinted) {
        List<String> lines = new ArrayList<>();
        lines.add("Yomi " + setup.date().orElseThrow() + " " + RuleNames.name(rules, messages));
        for (Clue clue : guesses.clues()) {
            Score score = clue.score();
            lines.add("🟩".repeat(score.hits()) + "🟡".repeat(score.blows())
                    + "⬜".repeat(rules.digits() - score.hits() - score.blows()) + " " + Style.strip(text(score)));
        }
        String result =
                guesses.isSolved() ? messages.text("daily.solved", guesses.count()) : messages.text("daily.failed");
        return Lists.append(lines, hinted ? messages.text("daily.hinted", result) : result);
    }
}
