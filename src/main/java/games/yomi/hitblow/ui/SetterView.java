package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.SetterGame;
import games.yomi.repl.PromptCommand;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A game in which the computer guesses. */
final class SetterView extends HitBlowView<SetterGame> {

    SetterView(HitBlowRules rules, Messages messages) {
        super(rules, Mode.SETTER, Optional.empty(), messages);
    }

    @Override
    public Report introduction() {
        return Report.text(opening(messages.text("setter.goal", secretShape()), messages.text("setter.type")));
    }

    @Override
    public Set<PromptCommand> commands() {
        return Set.of(PromptCommand.UNDO);
    }

    @Override
    public GuessPicture picture(SetterGame state) {
        return new GuessPicture(
                plainRows(state),
                List.of(GuessRows.of(state.guesses(), !state.isOver()).asking(state.asked())),
                Optional.empty(),
                false);
    }

    @Override
    public Prompt prompt(SetterGame state) {
        return Prompt.of("score", messages.text("setter.prompt", nextGuessNumber(state), asked(state)));
    }

    /** A person reads the guess in the prompt, so only scripts need its event. */
    @Override
    public List<Report> moved(SetterGame before, SetterGame after) {
        return after.asked().isPresent()
                ? List.of(Report.of(new GuessJson("guess", asked(after))))
                : super.moved(before, after);
    }

    @Override
    public List<Report> undone(SetterGame before, SetterGame after) {
        return List.of(
                Report.of(new GuessJson("undo", asked(after)), messages.text("setter.undone", asked(after))),
                Report.of(new GuessJson("guess", asked(after))));
    }

    @Override
    public Report ending(SetterGame state, boolean hinted) {
        Guesses guesses = state.guesses();
        if (!guesses.isSolved()) {
            return Report.of(
                    new EndJson(guesses, Optional.empty()),
                    state.gaveUp()
                            ? Style.STRONG.on(messages.text("setter.gave-up"))
                            : Style.GOOD.on(messages.text("setter.out-of-tries")));
        }
        Code secret = Lists.last(guesses.clues()).guess();
        return Report.of(
                new EndJson(guesses, Optional.of(secret)),
                Style.STRONG.on(messages.text("setter.solved", guesses.count(), secret)));
    }

    private static String asked(SetterGame state) {
        return state.asked().orElseThrow().toString();
    }
}
