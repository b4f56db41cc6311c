package games.yomi.cli;

import games.yomi.console.Sitting;
import games.yomi.console.archive.Archive;
import games.yomi.console.screen.JsonScreen;
import games.yomi.console.screen.Output;
import games.yomi.console.screen.PlainScreen;
import games.yomi.console.screen.ProgressBar;
import games.yomi.console.screen.Screen;
import games.yomi.console.terminal.TerminalScreen;
import games.yomi.console.text.Messages;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.store.GameStore;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/** What every command is given: the common flags, resolved against the environment. */
final class Context {
    final Environment environment;
    final Messages messages;
    final Output output;
    private final CommonFlags flags;
    private final ParseResult parsed;

    Context(Environment environment, CommonFlags flags, ParseResult parsed) {
        this.environment = environment;
        this.flags = flags;
        this.parsed = parsed;

        this.messages = new Messages(flags.language != null ? flags.language : environment.language());
        this.output = new Output(environment.out(), environment.err(), flags.form(environment));
    }

    boolean isJson() {
        return flags.json;
    }

    Optional<GameName> game() {
        return GameChoice.of(Optional.ofNullable(flags.game), parsed);
    }

    GameName requiredGame() {
        return game().orElseThrow(UsageReason.NO_GAME_CHOSEN::refuse);
    }

    GameStore store() {
        try {
            return new GameStore(namedFolder().map(Path::of).orElseGet(environment::userDataFolder));
        } catch (InvalidPathException e) {
            throw UsageReason.UNDECODED_TEXT.refuse(e.getInput());
        }
    }

    /** The data folder, if a flag or a variable names it. */
    Optional<String> namedFolder() {
        return flags.dataFolder != null ? Optional.of(flags.dataFolder) : environment.variable("YOMI_DATA_DIR");
    }

    Archive archive() {
        return new Archive(store(), GameName::restore, game().map(Names::of), this::warn);
    }

    void complain(String message) {
        output.status("yomi: " + message + "\n");
    }

    void warn(RefusedException refused) {
        output.error(messages.text("warning", messages.explain(refused)));
    }

    ProgressBar progressBar() {
        return new ProgressBar(output, messages, environment.hasFullTerminal());
    }

    /** Opens the screen that suits the streams, to play games that are saved or not. */
    Sitting sit(boolean save, boolean mouse) {
        Screen screen;
        if (flags.json) {
            screen = new JsonScreen(environment.in(), output);
        } else if (environment.hasFullTerminal()) {
            screen = new TerminalScreen(output, mouse);
        } else {
            screen = new PlainScreen(environment.in(), output, environment.terminal());
        }
        return Sitting.open(screen, messages, save ? storeIfUsable() : Optional.empty(), environment.clock());
    }

    private Optional<GameStore> storeIfUsable() {
        try {
            return Optional.of(store());
        } catch (RefusedException refused) {
            output.error(messages.text("save.off", messages.explain(refused)));
            return Optional.empty();
        }
    }
}
