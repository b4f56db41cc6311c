package games.yomi.cli;

import games.yomi.console.Batch;
import games.yomi.console.screen.LineInput;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Typed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Parameters;

/** The position on the command line, or with {@code -} those on standard input. */
final class Positions {
    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    List<String> arguments = new ArrayList<>();

    /** Answers each position, given as normalised text, and returns the exit status. */
    int answer(Context context, Function<String, Report> answer) {
        if (arguments.equals(List.of("-"))) {
            LineInput input = new LineInput(context.environment.in(), context.output);
            return new Batch(input, context.output, context.messages).answerAll(answer) ? Exit.DONE : Exit.BAD_INPUT;
        }
        context.output.show(answer.apply(Typed.normalise(Typed.withinLimit(String.join(" ", arguments)))));
        return Exit.DONE;
    }
}
