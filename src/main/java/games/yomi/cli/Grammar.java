package games.yomi.cli;

import games.yomi.console.text.Language;
import games.yomi.console.text.Messages;
import games.yomi.game.Names;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Builds picocli's model of the command line. */
final class Grammar {
    private Grammar() {}

    static CommandLine of(PlayCommand play, List<Subcommand> subcommands) {
        // Otherwise picocli loads SQL, time and Groovy classes in case a flag needs them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine root = configured(play, "yomi");
        for (Subcommand subcommand : subcommands) {
            root.addSubcommand(configured(subcommand.create(), Names.of(subcommand)));
        }
        return root.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }

    /** Every command, with its help in one language. */
    static CommandLine whole(Language language) {
        return of(new PlayCommand(), List.of(Subcommand.values()))
                .setSeparator(" ")
                .setResourceBundle(Messages.bundle("help", language));
    }

    private static CommandLine configured(YomiCommand command, String name) {
        CommandLine line = new CommandLine(command).setCommandName(name);
        CommandSpec spec = line.getCommandSpec();
        // Parsing goes on past a mistake, so that a later --lang still decides the language of the message.
        spec.parser().collectErrors(true);
        spec.usageMessage().sortOptions(false);
        return line;
    }
}
