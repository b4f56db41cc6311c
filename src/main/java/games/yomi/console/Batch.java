package games.yomi.console;

import games.yomi.console.screen.LineInput;
import games.yomi.console.screen.Output;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.RefusedException;
import games.yomi.json.JsonObject;
import java.util.Optional;
import java.util.function.Function;

/** Answers positions from standard input, one line for each. */
public record Batch(LineInput input, Output output, Messages messages) {
    /** Answers every line, good or bad, and says whether all were good. */
    public boolean answerAll(Function<String, Report> answer) {
        boolean allGood = true;
        for (long number = 1; ; number++) {
            try {
                Optional<String> line = input.next();
                if (line.isEmpty()) {
                    return allGood;
                }
                String position = Typed.normalise(line.get());
                if (!isBlank(position)) {
                    Report report = answer.apply(position);
                    output.show(Report.of(report.json(), String.join(" ", report.lines())));
                }
            } catch (RefusedException refused) {
                allGood = false;
                complain(messages.explain(refused), number);
            }
        }
    }

    /** A spreadsheet saves an empty row as its separators alone. */
    private static boolean isBlank(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (" ,;".indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    private void complain(String message, long number) {
        if (output.form() == Output.Form.JSON) {
            output.show(Report.of(JsonObject.of("error", message).with("line", number)));
        } else {
            output.error(messages.text("batch.error", Long.toString(number), message));
        }
    }
}
