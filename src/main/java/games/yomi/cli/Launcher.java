package games.yomi.cli;

import games.yomi.console.screen.Report;
import games.yomi.console.terminal.Interruption;
import games.yomi.console.text.Typed;
import games.yomi.game.RefusedException;
import games.yomi.json.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParseResult;

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
public final class Launcher {
    private final Environment environment;

    public Launcher(Environment environment) {
        this.environment = environment;
    }

    public int run(String... args) {
        PlayCommand play = new PlayCommand();
        ParseResult root = Grammar.of(play, Subcommand.namedIn(List.of(args))).parseArgs(args);
        ParseResult last = root.hasSubcommand() ? root.subcommand() : root;
        Context context = new Context(environment, play.common, last);
        try {
            int status = dispatch(context, play.common, root, last);
            context.output.flush();
            return status;
        } catch (Interruption e) {
            return Exit.INTERRUPTED;
        } catch (RefusedException refused) {
            context.complain(context.messages.explain(refused));
            return Exit.of(refused.refusal().reason());
        } catch (UncheckedIOException e) {
            IOException cause = Objects.requireNonNull(e.getCause());
            return cause instanceof StandardOutput.ClosedPipe
                    ? Exit.DONE
                    : fail(context, context.messages.text("failed.io", context.messages.cause(cause)));
        } catch (OutOfMemoryError e) {
            return fail(context, context.messages.text("failed.memory"));
        } catch (RuntimeException e) {
            return fail(context, context.messages.text("failed.unexpected", Typed.visible(e.toString())));
        }
    }

    private static int dispatch(Context context, CommonFlags flags, ParseResult root, ParseResult last) {
        if (flags.help) {
            return help(
                    context,
                    root.hasSubcommand() ? Optional.of(last.commandSpec().name()) : Optional.empty());
        }
        UsageErrors.check(root, last);
        if (flags.version) {
            String version =
                    Objects.requireNonNullElse(Launcher.class.getPackage().getImplementationVersion(), "unpackaged");
            context.output.show(Report.of(JsonObject.of("version", version), "yomi " + version));
            return Exit.DONE;
        }
        return ((YomiCommand) last.commandSpec().userObject()).run(context);
    }

    private static int help(Context context, Optional<String> subcommand) {
        CommandLine whole = Grammar.whole(context.messages.language());
        CommandLine command = subcommand.map(whole.getSubcommands()::get).orElse(whole);
        String text = command.getUsageMessage(Ansi.OFF);
        context.output.show(new Report(JsonObject.of("text", text), text.lines().toList()));
        return Exit.DONE;
    }

    private static int fail(Context context, String message) {
        context.complain(message);
        return Exit.FAILED;
    }
}
