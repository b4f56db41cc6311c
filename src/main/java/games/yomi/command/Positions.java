package games.yomi.command;

import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.json.Json;
import games.yomi.screen.LineInput;
import games.yomi.screen.Output;
import games.yomi.screen.Report;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import picocli.CommandLine.Parameters;

/** The position on the command line, or with {@code -} those on standard input, one a line. */
public final class Positions {
    private static final int MOST_REMEMBERED = 1000;

    private record LineJson(long line) {}

    private record ErrorJson(String error, long line) {}

    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    private List<String> arguments = new ArrayList<>();

    public boolean isEmpty() {
        return arguments.isEmpty();
    }

    /** Answers each position and returns the exit status. A position is the arguments as typed, or one line. */
    public int answer(Context context, Function<List<String>, Report> answer) {
        if (!isBatch()) {
            return answerInParts(context, position -> List.of(answer.apply(position)));
        }
        // A judge gives the same few answers again and again, and writing one out costs as much as finding it.
        IdentityHashMap<Report, String> written = new IdentityHashMap<>();
        Output output = context.output();
        Function<Report, String> oneLine = report ->
                (context.isJson() ? Json.line(report.json()) : output.styled(String.join(" ", report.lines()))) + "\n";
        return answerLines(context, (line, number) -> {
            if (written.size() > MOST_REMEMBERED) {
                written.clear();
            }
            output.write(written.computeIfAbsent(answer.apply(List.of(line)), oneLine));
        });
    }

    /** Likewise, for answers of any number of objects. In a batch, each object names the line that it answers. */
    public int answerInParts(Context context, Function<List<String>, List<Report>> answer) {
        if (!isBatch()) {
            Normaliser.withinLimit(String.join(" ", arguments));
            answer.apply(arguments).forEach(context.output()::show);
            return Command.DONE;
        }
        return answerLines(context, (line, number) -> {
            List<String> text = new ArrayList<>();
            for (Report part : answer.apply(List.of(line))) {
                text.addAll(part.lines());
                if (!part.json().isEmpty()) {
                    context.output().show(new Report(part.json(), List.of()).with(new LineJson(number)));
                }
            }
            context.output().show(Report.text(String.join(" ", text)));
        });
    }

    private boolean isBatch() {
        return arguments.equals(List.of("-"));
    }

    /** A bad line gets an error, and the rest are still answered. */
    private static int answerLines(Context context, ObjLongConsumer<String> answer) {
        LineInput input = context.input();
        int status = Command.DONE;
        for (long number = 1; ; number++) {
            try {
                Optional<String> line = input.next();
                if (line.isEmpty()) {
                    return status;
                }
                if (!isBlank(line.get())) {
                    answer.accept(line.get(), number);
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
