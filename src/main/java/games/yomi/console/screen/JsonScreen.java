package games.yomi.console.screen;

import games.yomi.json.JsonObject;
import java.io.InputStream;
import java.util.Optional;

/** One JSON object a line, for bots. */
public final class JsonScreen implements Screen {
    private final Output output;
    private final LineInput input;

    public JsonScreen(InputStream in, Output output) {
        this.output = output;
        this.input = new LineInput(in, output);
    }

    @Override
    public boolean hasPerson() {
        return false;
    }

    @Override
    public boolean takesHintsInSteps() {
        return false;
    }

    @Override
    public void print(Report report) {
        output.show(report);
    }

    @Override
    public void recap(Report report) {
        print(report);
    }

    @Override
    public void show(Picture picture) {}

    @Override
    public void settle() {}

    @Override
    public void warn(String message) {
        output.error(message);
    }

    @Override
    public Optional<String> ask(Prompt prompt) {
        print(Report.of(JsonObject.of("expects", prompt.expects())).asEvent("prompt"));
        return input.nextWithText();
    }
}
