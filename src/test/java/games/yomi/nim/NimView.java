package games.yomi.nim;

import games.yomi.game.Progress;
import games.yomi.game.Result;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameView;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import java.util.List;
import java.util.Map;

record NimView(Messages messages) implements GameView<Nim>, Coaching<Nim> {
    @Override
    public Report introduction() {
        return Report.text(rules());
    }

    @Override
    public List<String> rules() {
        return messages.lines("nim.rules");
    }

    @Override
    public Prompt prompt(Nim state) {
        return Prompt.of("take", String.valueOf(state.toMove().number()));
    }

    @Override
    public Picture picture(Nim state) {
        return () -> List.of("|".repeat(state.sticks()));
    }

    @Override
    public List<Report> moved(Nim before, Nim after) {
        return List.of(Report.of(Map.of("left", after.sticks())).asEvent("take"));
    }

    @Override
    public Report ending(Nim state, boolean hinted) {
        Result result = state.result().orElseThrow();
        return Report.of(Map.of("outcome", result), messages.name("result", result));
    }

    @Override
    public Hint hint(Nim state, boolean brief) {
        return new Hint(Report.text(String.valueOf(Math.max(1, state.sticks() % 3))), picture(state));
    }

    @Override
    public List<String> briefReview(Nim state, Progress progress) {
        return List.of();
    }

    @Override
    public Review fullReview(Nim state, Progress progress) {
        return new Review(List.of(), List.of());
    }
}
