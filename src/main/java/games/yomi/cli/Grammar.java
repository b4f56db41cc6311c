package games.yomi.cli;

import static java.util.Objects.requireNonNull;

import games.yomi.command.Command;
import games.yomi.game.Lists;
import games.yomi.repl.GameModule;
import games.yomi.screen.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Builds picocli's model of the command line. Each game's flags are a mixin named after it. */
record Grammar(Games games) {
    /** The commands that the arguments could be naming. Reading a command's flags takes time, so the rest are left out. */
    CommandLine forArguments(PlayCommand play, List<String> arguments) {
        // Otherwise picocli loads SQL, time and Groovy classes in case a flag needs them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine root = configured(play, "yomi");
        for (GameModule game : games.all()) {
            root.getCommandSpec().addMixin(game.name(), CommandSpec.forAnnotatedObjectLenient(game));
        }
        for (String name : commandNames()) {
            if (arguments.contains(name)) {
                root.addSubcommand(subcommand(name));
            }
        }
        return root.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                // A seed or a folder may be any text. UsageErrors still refuses a flag where a value should be.
                .setAllowSubcommandsAsOptionParameters(true)
                .setAllowOptionsAsOptionParameters(true);
    }

    /** Every command, with its help in one language. */
    CommandLine whole(Messages messages) {
        return forArguments(new PlayCommand(games), commandNames())
                .setSeparator(" ")
                .setResourceBundle(messages.bundle("help"));
    }

    List<String> commandNames() {
        List<String> names = new ArrayList<>(List.of("judge", "solve"));
        names.addAll(games.commands().keySet());
        return Lists.concat(names, List.of("puzzle", "practice", "resume", "review", "history", "stats", "completion"));
    }

    private CommandLine subcommand(String name) {
        return switch (name) {
            case "judge" -> withRuleFlags(configured(new PositionCommands(games).new Judge(), name));
            case "solve" ->
                withFlags(configured(new PositionCommands(games).new Solve(), name), GameModule.Analyst::solveFlags);
            case "resume" -> configured(new ArchiveCommands(games).new Resume(), name);
            case "review" -> withRuleFlags(configured(new ReviewCommand(games), name));
            case "puzzle" -> withRuleFlags(configured(new PuzzleCommand(games), name));
            case "practice" -> configured(new ArchiveCommands(games).new PracticeMistakes(), name);
            case "history" -> configured(new ArchiveCommands(games).new History(), name);
            case "stats" -> configured(new ArchiveCommands(games).new Stats(), name);
            case "completion" -> configured(new CompletionCommand(this), name);
            default -> configured(requireNonNull(games.commands().get(name)), name);
        };
    }

    private CommandLine withRuleFlags(CommandLine command) {
        return withFlags(command, analyst -> analyst);
    }

    private CommandLine withFlags(CommandLine command, Function<GameModule.Analyst, Object> flagsOf) {
        games.all()
                .forEach(game -> game.analyst().map(flagsOf).ifPresent(flags -> command.addMixin(game.name(), flags)));
        return command;
    }

    private static CommandLine configured(Command command, String name) {
        CommandLine line = new CommandLine(CommandSpec.forAnnotatedObjectLenient(command)).setCommandName(name);
        // Parsing goes on past a mistake, so that a later --lang still decides the language of the message.
        line.getCommandSpec().parser().collectErrors(true);
        line.getCommandSpec().usageMessage().sortOptions(false);
        return line;
    }
}
