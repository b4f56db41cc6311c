package games.yomi.cli;

import static java.util.Objects.requireNonNull;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.Environment;
import games.yomi.game.RefusedException;
import games.yomi.repl.GameModule;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.screen.Output;
import games.yomi.screen.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
final class Launcher {
    private final Environment environment;
    private final Games games;
    private final Grammar grammar;

    /** The modules hold their flags, so each run needs its own. */
    Launcher(Environment environment, List<GameModule> modules) {
        this.environment = environment;
        this.games = new Games(modules);
        this.grammar = new Grammar(games);
    }

    int run(String... args) {
        PlayCommand play = new PlayCommand(games);
        ParseResult root = grammar.forArguments(play, List.of(args)).parseArgs(args);
        CommonFlags flags = play.common;
        Messages messages = games.messages(flags.language != null ? flags.language : environment.language());
        Output output = new Output(environment.out(), environment.err(), flags.form(environment));
        try {
            int status = dispatch(root, flags, messages, output);
            output.flush();
            return status;
        } catch (RefusedException refused) {
            complain(output, messages.explain(refused));
            return refused.reason().isFailure() ? Command.FAILED : Command.BAD_INPUT;
        } catch (UncheckedIOException e) {
            IOException cause = requireNonNull(e.getCause());
            return cause instanceof StandardOutput.ClosedPipe
                    ? Command.DONE
                    : complain(output, messages.text("failed.io", messages.cause(cause)));
        } catch (OutOfMemoryError e) {
            return complain(output, messages.text("failed.memory"));
        } catch (RuntimeException e) {
            return complain(output, messages.text("failed.unexpected", Escaper.visible(e.toString())));
        }
    }

    private int dispatch(ParseResult root, CommonFlags flags, Messages messages, Output output) {
        ParseResult last = root.hasSubcommand() ? root.subcommand() : root;
        if (flags.help) {
            CommandLine whole = grammar.whole(messages);
            String text = whole.getSubcommands()
                    .getOrDefault(last.commandSpec().name(), whole)
                    .getUsageMessage(CommandLine.Help.Ansi.OFF);
            output.show(Report.of(Map.of("text", text), text.lines().toList()));
            return Command.DONE;
        }
        new UsageErrors(grammar).check(root, last);
        if (flags.version) {
            String version =
                    Objects.requireNonNullElse(Launcher.class.getPackage().getImplementationVersion(), "unpackaged");
            output.show(Report.of(Map.of("version", version), "yomi " + version));
            return Command.DONE;
        }
        Optional<String> game = games.implied(Optional.ofNullable(flags.game), last);
        Optional<String> folder = Optional.ofNullable(flags.dataFolder).or(() -> environment.variable("YOMI_DATA_DIR"));
        return ((Command) last.commandSpec().userObject())
                .run(new Context(environment, messages, output, game, folder));
    }

    private static int complain(Output output, String message) {
        output.status("yomi: " + message + "\n");
        return Command.FAILED;
    }
}
