package games.yomi.hitblow.ui;

import games.yomi.game.Lists;
import games.yomi.hitblow.AssistGame;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.repl.PromptCommand;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** A game that is played elsewhere. */
final class AssistView extends HitBlowView<AssistGame> {

    AssistView(HitBlowRules rules, Messages messages) {
        super(rules, Mode.ASSIST, Optional.empty(), messages);
    }

    @Override
    public Report introduction() {
        Code example = rules.randomSecret(new Random(0));
        return Report.text(Lists.append(
                opening(messages.text("assist.goal", secretShape()), messages.text("assist.type", example)),
                messages.text("assist.weigh")));
    }

    @Override
    public Set<PromptCommand> commands() {
        Set<PromptCommand> commands = EnumSet.of(PromptCommand.UNDO);
        commands.addAll(super.commands());
        return commands;
    }

    @Override
    public Prompt prompt(AssistGame state) {
        return Prompt.of("clue", messages.text("assist.prompt", nextGuessNumber(state)));
    }

    @Override
    public List<Report> undone(AssistGame before, AssistGame after) {
        String guess = Lists.last(before.codes()).toString();
        return List.of(Report.of(new GuessJson("undo", guess), messages.text("setter.undone", guess)));
    }

    @Override
    public Report ending(AssistGame state, boolean hinted) {
        Guesses guesses = state.guesses();
        if (!guesses.isSolved()) {
            return Report.of(new EndJson(guesses, Optional.empty()), Style.STRONG.on(messages.text("assist.failed")));
        }
        Code secret = Lists.last(state.codes());
        return Report.of(
                new EndJson(guesses, Optional.of(secret)),
                Style.GOOD.on(messages.text("solo.solved", guesses.count(), secret)));
    }
}
