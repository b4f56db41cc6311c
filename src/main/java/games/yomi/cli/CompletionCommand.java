package games.yomi.cli;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.screen.Report;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code yomi completion}: a script that completes commands and flags in bash and zsh. */
record CompletionCommand(Grammar grammar) implements Command {
    @Override
    public int run(Context context) {
        CommandLine whole = grammar.whole(context.messages());
        // picocli lists an enum's constants as Java spells them.
        String script = Pattern.compile("(?<=_option_args=\\()[^)]*")
                .matcher(AutoComplete.bash("yomi", whole))
                .replaceAll(values -> values.group().toLowerCase(Locale.ROOT));
        context.output().show(Report.of(Map.of("script", script), script.lines().toList()));
        return DONE;
    }
}
