package games.yomi.console.hitblow;

import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Names;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.SoloGame;
import games.yomi.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A solo game, the daily puzzle included. */
final class SoloView extends HitBlowView<SoloGame> {
    private final SoloMatch match;
    private final Secret secret;

    SoloView(SoloMatch match, Messages messages) {
        super(match, messages);
        this.match = match;
        this.secret = match.secret;
    }

    @Override
    public Report introduction() {
        String goal = secret.date().isEmpty()
                ? messages.text("solo.goal", secretShape())
                : messages.text(
                        "solo.goal." + Names.of(secret.source()),
                        secretShape(),
                        secret.date().get());
        JsonObject json = JsonObject.EMPTY.withOptional("date", secret.date());
        return introduction(
                secret.source() == Secret.Source.PRACTICE ? json.with("practice", true) : json,
                goal,
                messages.text("solo.type", rules.digits()));
    }

    @Override
    public Prompt prompt(SoloGame state) {
        return codePrompt("guess", messages.text("solo.prompt", nextGuessNumber(state)), rules::canBeginGuess);
    }

    @Override
    public Report ending(SoloGame state, boolean hinted) {
        Guesses guesses = state.guesses();
        JsonObject json = JsonObject.of("outcome", guesses.isSolved() ? "solved" : "failed")
                .with("secret", state.secret())
                .with("guesses", guesses.count());
        String verdict = guesses.isSolved()
                ? Style.GOOD.on(messages.text("solo.solved", guesses.count(), state.secret()))
                : Style.STRONG.on(messages.text(state.gaveUp() ? "solo.gave-up" : "solo.out-of-tries", state.secret()));
        if (secret.source() != Secret.Source.DAILY) {
            return Report.of(json, verdict);
        }
        List<String> share = share(guesses, hinted);
        List<String> lines = new ArrayList<>(List.of(verdict, "", messages.faint("daily.paste")));
        lines.addAll(share);
        lines.add("");
        return new Report(json.with("share", String.join("\n", share)), lines);
    }

    @Override
    public Optional<String> replayFlags() {
        return secret.source() == Secret.Source.RANDOM
                ? Optional.of(RuleNames.flags(rules) + " " + match.seeding().flag())
                : Optional.empty();
    }

    /** Lines for a chat: the scores, and no digit of a guess or of the secret. */
    private List<String> share(Guesses guesses, boolean hinted) {
        List<String> lines = new ArrayList<>();
        lines.add("Yomi " + secret.date().orElseThrow() + " " + RuleNames.name(rules, messages));
        for (Clue clue : guesses.clues()) {
            lines.add(Scores.shapes(clue.score(), rules.digits()) + " " + Style.strip(Scores.text(clue.score())));
        }
        String result =
                guesses.isSolved() ? messages.text("daily.solved", guesses.count()) : messages.text("daily.failed");
        lines.add(hinted ? messages.text("daily.hinted", result) : result);
        return lines;
    }
}
