package games.yomi.hitblow.ui;

import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.history.Variant;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.Quiz;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.solver.Deadline;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle or an exercise: some clues, and a prompt for one answer. */
final class QuizView extends HitBlowView<Quiz> {
    private record StartJson(
            List<String> clues,
            @Nullable Level level,
            @Nullable Integer triesLeft) {}

    private final QuizSetup setup;

    QuizView(QuizSetup setup, Messages messages) {
        super(setup.rules(), Mode.SOLO, Optional.empty(), messages);
        this.setup = setup;
    }

    @Override
    public Report introduction() {
        Quiz start = setup.start();
        Deadline deadline = HitBlowCoach.deadline(start.guesses().rules(), start.situation());
        return Report.of(
                new StartJson(
                        Lists.texts(start.situation().clues()),
                        setup.level().orElse(null),
                        deadline.isSet() ? deadline.triesLeft() : null),
                messages.lines("quiz.goal." + setup.mode(), secretShape()));
    }

    @Override
    public List<String> rules() {
        return Lists.concat(
                introduction().lines(), List.of(aboutSymbols("hitblow.score"), aboutSymbols("hitblow.rules.counting")));
    }

    @Override
    public String title(Variant variant, Messages messages) {
        String title = variant.title(messages);
        return setup.level()
                .map(level -> messages.text("list", title, messages.name("quiz.level", level)))
                .orElse(title);
    }

    @Override
    public GuessPicture picture(Quiz state) {
        List<String> task = setup.task(messages);
        GuessRows rows = GuessRows.of(state.guesses(), !state.isOver()).under(task);
        return new GuessPicture(Lists.concat(task, plainRows(state)), List.of(rows), pad(state), false);
    }

    @Override
    public Prompt prompt(Quiz state) {
        return state.secret().isPresent()
                ? codePrompt("guess", messages.text("quiz.prompt"), rules::canBeginSecret)
                : codePrompt("guess", messages.text("solo.prompt", nextGuessNumber(state)), rules::canBeginGuess);
    }

    @Override
    public Report ending(Quiz state, boolean hinted) {
        EndJson json = new EndJson(
                state.isSolved() ? "solved" : "failed",
                state.secret().map(Code::toString).orElse(null),
                state.answer().isPresent() ? 1 : 0);
        return Report.of(json, setup.ending(state, messages));
    }

    @Override
    public Optional<Replay> replay() {
        return setup.replay();
    }
}
