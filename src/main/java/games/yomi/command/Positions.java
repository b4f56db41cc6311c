package games.yomi.command;

import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.screen.LineInput;
import games.yomi.screen.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Parameters;

/** The position on the command line, or with {@code -} those on standard input, one a line. */
public final class Positions {
    private record ErrorJson(String error, long line) {}

    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    private List<String> arguments = new ArrayList<>();

    public boolean isEmpty() {
        return arguments.isEmpty();
    }

    /** Answers each position and returns the exit status. A position is the arguments as typed, or one line. */
    public int answer(Context context, Function<List<String>, Report> answer) {
        if (arguments.equals(List.of("-"))) {
            return answerLines(context, answer);
        }
        Normaliser.withinLimit(String.join(" ", arguments));
        context.output().show(answer.apply(arguments));
        return Command.DONE;
    }

    /** A bad line gets an error, and the rest are still answered. */
    private static int answerLines(Context context, Function<List<String>, Report> answer) {
        LineInput input = context.input();
        int status = Command.DONE;
        for (long number = 1; ; number++) {
            try {
                Optional<String> line = input.next();
                if (line.isEmpty()) {
                    return status;
                }
                if (!isBlank(line.get())) {
                    Report report = answer.apply(List.of(line.get()));
                    context.output().show(report.lines().size() == 1 ? report : new Report(report.json(), List.of(String.join(" ", report.lines()))));
                }
            } catch (RefusedException refused) {
                status = Command.BAD_INPUT;
                complain(context, context.messages().explain(refused), number);
            }
        }
    }

    /** A spreadsheet saves an empty row as its separators alone. */
    private static boolean isBlank(String line) {
        return (line.isEmpty() || !Character.isLetterOrDigit(line.charAt(0)))
                && Normaliser.normalise(line).chars().allMatch(c -> " ,;".indexOf(c) >= 0);
    }

    private static void complain(Context context, String message, long number) {
        if (context.isJson()) {
            context.output().show(Report.of(new ErrorJson(message, number)));
        } else {
            context.output().error(context.messages().text("batch.error", Long.toString(number), message));
        }
    }
}
