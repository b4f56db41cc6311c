package games.yomi.cli;

import static java.util.Objects.requireNonNull;

import games.yomi.command.Command;
import games.yomi.command.Context;
import games.yomi.command.Environment;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.repl.GameModule;
import games.yomi.screen.Escaper;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Output;
import games.yomi.screen.Report;
import games.yomi.store.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
final class Launcher {
    private final Environment environment;
    private final Games games;
    private final Grammar grammar;
    private final String program;

    /** The modules hold their flags, so each run needs its own. The program is the words that start Yomi in a shell. */
    Launcher(Environment environment, List<GameModule> modules, String program) {
        this.program = program;
        this.environment = environment;
        this.games = new Games(modules);
        this.grammar = new Grammar(games);
    }

    /** The text as one word for bash, cmd or PowerShell. */
    static String quoted(String text) {
        if (text.replace(File.separatorChar, '/').matches("[\\w/.:-]+")) {
            return text;
        }
        // Only double quotes work in cmd, and only single quotes keep a Unix shell from expanding the text.
        return File.separatorChar == '/' ? "'" + text.replace("'", "'\\''") + "'" : '"' + text + '"';
    }

    int run(String... args) {
        PlayCommand play = new PlayCommand(games);
        // With no arguments there is nothing to parse, and the menu need not wait for picocli.
        ParseResult root = args.length == 0
                ? null
                : grammar.forArguments(play, List.of(args)).parseArgs(args);
        Context context = context(play.common);
        Messages messages = context.messages();
        Output output = context.output();
        try {
            int status = root == null ? play.run(context) : dispatch(root, play.common, context);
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

    /** The language is the flag's, else the one last chosen in the menu, else the locale's. */
    private Context context(CommonFlags flags) {
        String command = flags.dataFolder == null ? program : program + " --data-dir " + quoted(flags.dataFolder);
        Context context = new Context(
                environment,
                games.messages(
                        flags.language != null ? flags.language : environment.language(), Escaper.visible(command)),
                new Output(environment.out(), environment.err(), flags.form(environment)),
                Optional.empty(),
                Optional.ofNullable(flags.dataFolder).or(() -> environment.variable("YOMI_DATA_DIR")));
        Optional<Settings> settings = flags.language == null ? context.settings() : Optional.empty();
        String remembered = settings.isPresent() ? settings.get().language().orElse("") : "";
        Language language =
                Names.find(Language.class, remembered).orElse(context.messages().language());
        return language == context.messages().language()
                ? context
                : context.with(context.messages().in(language));
    }

    private int dispatch(ParseResult root, CommonFlags flags, Context context) {
        ParseResult last = root.hasSubcommand() ? root.subcommand() : root;
        if (flags.help) {
            String text = new HelpText(grammar, context.messages(), program)
                    .of(last.commandSpec().name());
            context.output().show(Report.of(Map.of("text", text), text.lines().toList()));
            return Command.DONE;
        }
        new UsageErrors(grammar).check(root, last);
        if (flags.version) {
            String version =
                    Objects.requireNonNullElse(Launcher.class.getPackage().getImplementationVersion(), "unpackaged");
            context.output().show(Report.of(Map.of("version", version), "yomi " + version));
            return Command.DONE;
        }
        Command command = (Command) last.commandSpec().userObject();
        return command.run(context.about(games.implied(Optional.ofNullable(flags.game), last)));
    }

    private static int complain(Output output, String message) {
        output.status("yomi: " + message + "\n");
        return Command.FAILED;
    }
}
