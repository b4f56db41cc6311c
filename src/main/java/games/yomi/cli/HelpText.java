package games.yomi.cli;

import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The text of {@code --help}, with each game's flags under a heading of their own. */
record HelpText(Grammar grammar, Messages messages, String program) {
    /** The help for the command of this name, or else for the whole program. */
    String of(String commandName) {
        CommandLine whole = grammar.whole(messages);
        CommandLine command = whole.getSubcommands().getOrDefault(commandName, whole);
        command.getHelpSectionMap().put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST, this::flags);
        // The examples can then be pasted as they stand.
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF).replace("  yomi", "  " + Escaper.visible(program));
    }

    private String flags(CommandLine.Help help) {
        List<OptionSpec> shared = new ArrayList<>(help.commandSpec().options());
        StringBuilder own = new StringBuilder();
        for (String game : grammar.games().names()) {
            CommandSpec mixin = help.commandSpec().mixins().get(game);
            if (mixin != null && !mixin.options().isEmpty()) {
                shared.removeAll(mixin.options());
                own.append(help.createHeading("%n%s:%n", messages.text(game + ".name")))
                        .append(help.optionListExcludingGroups(new ArrayList<>(mixin.options())));
            }
        }
        return help.optionListExcludingGroups(shared) + own;
    }
}
