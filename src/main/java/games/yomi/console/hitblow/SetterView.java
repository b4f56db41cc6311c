package games.yomi.console.hitblow;

import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Lists;
import games.yomi.game.Reason;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.SetterGame;
import games.yomi.json.JsonObject;
import java.util.List;
import java.util.Optional;

/** A game in which the computer guesses. */
final class SetterView extends HitBlowView<SetterGame> {
    SetterView(SetterMatch match, Messages messages) {
        super(match, messages);
    }

    @Override
    public Report introduction() {
        return introduction(
                JsonObject.EMPTY, messages.text("setter.goal", secretShape()), messages.text("setter.type"));
    }

    @Override
    public Prompt prompt(SetterGame state) {
        return Prompt.of(
                "score",
                messages.text(
                        "setter.prompt", nextGuessNumber(state), state.asked().orElseThrow()));
    }

    @Override
    public List<String> remedy(Reason reason) {
        return reason == HitBlowReason.CONFLICTING_CLUES ? List.of(messages.text("setter.remedy")) : List.of();
    }

    @Override
    public List<Report> moved(SetterGame before, SetterGame after) {
        return after.asked().isPresent() ? List.of(question(after)) : super.moved(before, after);
    }

    @Override
    public List<Report> undone(SetterGame before, SetterGame after) {
        Code guess = after.asked().orElseThrow();
        return List.of(
                Report.of(JsonObject.of("guess", guess), messages.text("setter.undone", guess))
                        .asEvent("undo"),
                question(after));
    }

    @Override
    public Report ending(SetterGame state, boolean hinted) {
        Guesses guesses = state.guesses();
        if (!guesses.isSolved()) {
            String verdict = state.gaveUp()
                    ? Style.STRONG.on(messages.text("setter.gave-up"))
                    : Style.GOOD.on(messages.text("setter.out-of-tries"));
            return Report.of(JsonObject.of("outcome", "failed").with("guesses", guesses.count()), verdict);
        }
        Code secret = Lists.last(guesses.clues()).guess();
        return Report.of(
                JsonObject.of("outcome", "solved").with("secret", secret).with("guesses", guesses.count()),
                Style.STRONG.on(messages.text("setter.solved", guesses.count(), secret)));
    }

    @Override
    public Optional<String> replayFlags() {
        return Optional.empty();
    }

    /** A person reads the guess in the prompt, so only scripts need the event. */
    private static Report question(SetterGame state) {
        return Report.of(JsonObject.of("guess", state.asked().orElseThrow())).asEvent("guess");
    }
}
