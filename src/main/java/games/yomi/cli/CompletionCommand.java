package games.yomi.cli;

import games.yomi.console.screen.Report;
import games.yomi.json.JsonObject;
import java.util.Locale;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code yomi completion}: a script that completes commands and flags in bash and zsh. */
@Command
final class CompletionCommand implements YomiCommand {
    @Override
    public int run(Context context) {
        CommandLine whole = Grammar.whole(context.messages.language());
        String script = AutoComplete.bash("yomi", whole);
        // picocli lists an enum's constants as Java spells them.
        script = Pattern.compile("(?<=_option_args=\\()[^)]*")
                .matcher(script)
                .replaceAll(values -> values.group().toLowerCase(Locale.ROOT));
        context.output.show(
                new Report(JsonObject.of("script", script), script.lines().toList()));
        return Exit.DONE;
    }
}
