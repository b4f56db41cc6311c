package games.yomi.screen;

import java.util.List;
import java.util.Optional;

/** One JSON object a line, for bots. */
public record JsonScreen(LineInput input, Output output) implements Screen {
    private record PromptJson(String event, String expects) {}

    @Override
    public void print(Report report) {
        output.show(report);
    }

    @Override
    public void show(Picture picture, List<Report> notes) {
        notes.forEach(this::print);
    }

    @Override
    public void keep() {}

    @Override
    public Optional<String> ask(Prompt prompt) {
        print(Report.of(new PromptJson("prompt", prompt.expects())));
        return input.answer(prompt, true);
    }

    @Override
    public boolean hasPerson() {
        return false;
    }
}
