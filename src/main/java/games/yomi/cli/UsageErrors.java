package games.yomi.cli;

import static java.util.stream.Collectors.joining;

import games.yomi.command.UsageReason;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.screen.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Restates picocli's complaints, which exist only in English, as refusals. */
record UsageErrors(Grammar grammar) {

    /** Throws a refusal for the first mistake on the command line. */
    void check(ParseResult root, ParseResult last) {
        for (String argument : root.originalArgs()) {
            // The JVM has lost such characters, and a seed or a folder would silently be another.
            if (argument.contains("\uFFFD")) {
                throw UsageReason.UNDECODED_TEXT.refuse(argument);
            }
        }
        for (ParseResult parsed : List.of(root, last)) {
            requireValues(root.originalArgs(), parsed.commandSpec());
            if (!parsed.errors().isEmpty()) {
                throw restate(parsed.errors().get(0));
            }
        }
        for (OptionSpec option : root.hasSubcommand() ? root.matchedOptions() : List.<OptionSpec>of()) {
            if (option.scopeType() != CommandLine.ScopeType.INHERIT) {
                throw UsageReason.FLAG_BEFORE_COMMAND.refuse(
                        option.longestName(), last.commandSpec().name());
            }
        }
    }

    private static void requireValues(List<String> arguments, CommandSpec command) {
        for (int i = 0; i + 1 < arguments.size(); i++) {
            OptionSpec option = command.optionsMap().get(arguments.get(i));
            boolean flagFollows =
                    command.optionsMap().containsKey(arguments.get(i + 1).split("=", -1)[0]);
            if (option != null && option.arity().min() > 0 && flagFollows) {
                throw UsageReason.MISSING_VALUE.refuse(option.longestName());
            }
        }
    }

    private RefusedException restate(Exception error) {
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0), unmatched.getCommandLine());
        }
        if (error instanceof MissingParameterException missing) {
            return UsageReason.MISSING_VALUE.refuse(nameOf(missing.getMissing().get(0)));
        }
        if (error instanceof OverwrittenOptionException repeated) {
            return UsageReason.REPEATED_FLAG.refuse(nameOf(repeated.getOverwritten()));
        }
        if (error instanceof ParameterException invalid && invalid.getArgSpec() != null) {
            return badValue(invalid.getArgSpec(), String.valueOf(invalid.getValue()));
        }
        return UsageReason.UNEXPECTED_ARGUMENT.refuse(String.valueOf(error.getMessage()));
    }

    private RefusedException unknown(String argument, CommandLine command) {
        if (argument.matches("(?i)-[-ox._]*[/|].*")) {
            return UsageReason.BOARD_LIKE_A_FLAG.refuse(argument);
        }
        String typed = argument.startsWith("-") ? argument.replaceFirst("=.*", "") : argument;
        Map<String, String> known = new LinkedHashMap<>();
        if (command.getParent() == null) {
            grammar.commandNames().forEach(name -> known.put(name, name));
            grammar.games().names().forEach(name -> known.put(name, "--game " + name));
        }
        for (OptionSpec option : command.getCommandSpec().options()) {
            known.putIfAbsent(option.longestName().substring(2), option.longestName());
        }
        return Suggestions.nearest(Normaliser.normalise(typed).replaceFirst("^-+", ""), known.keySet())
                .map(known::get)
                .map(meant -> UsageReason.MISTYPED_FLAG.refuse(typed, meant))
                .orElse((typed.startsWith("-") ? UsageReason.UNKNOWN_FLAG : UsageReason.UNEXPECTED_ARGUMENT)
                        .refuse(typed));
    }

    private static RefusedException badValue(ArgSpec flag, String value) {
        if (flag.type().isEnum()) {
            String choices = Stream.of(flag.type().getEnumConstants())
                    .map(constant -> Names.of((Enum<?>) constant))
                    .collect(joining(", "));
            return UsageReason.NOT_ONE_OF.refuse(nameOf(flag), value, choices);
        }
        return (flag.type() == Integer.class ? UsageReason.NOT_A_NUMBER : UsageReason.BAD_VALUE)
                .refuse(nameOf(flag), value);
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
