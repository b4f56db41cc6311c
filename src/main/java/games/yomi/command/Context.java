package games.yomi.command;

import games.yomi.game.Progress;
import games.yomi.game.RefusedException;
import games.yomi.screen.JsonScreen;
import games.yomi.screen.LineInput;
import games.yomi.screen.Messages;
import games.yomi.screen.Output;
import games.yomi.screen.PlainScreen;
import games.yomi.screen.ProgressBar;
import games.yomi.screen.Screen;
import games.yomi.screen.terminal.TerminalScreen;
import games.yomi.store.GameStore;
import games.yomi.store.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;

/**
 * What every command is given: the common flags, resolved against the environment.
 *
 * @param game the game that the flags name or imply
 * @param namedFolder the data folder, if a flag or a variable names it
 */
public record Context(
        Environment environment,
        Messages messages,
        Output output,
        Optional<String> game,
        Optional<String> namedFolder) {
    public boolean isJson() {
        return output.form() == Output.Form.JSON;
    }

    /** The data folder, or a refusal if this system cannot have a folder of that name. */
    public GameStore store() {
        try {
            return new GameStore(namedFolder.map(Path::of).orElseGet(environment::userDataFolder));
        } catch (InvalidPathException e) {
            throw UsageReason.BAD_FOLDER.refuse(e.getInput(), e.getReason());
        }
    }

    public Context about(Optional<String> chosenGame) {
        return new Context(environment, messages, output, chosenGame, namedFolder);
    }

    public Context with(Messages other) {
        return new Context(environment, other, output, game, namedFolder);
    }

    /** What is remembered between runs. Pipes and scripts have none, so that they always behave alike. */
    public Optional<Settings> settings() {
        try {
            return environment.terminal() && !isJson() ? Optional.of(new Settings(store())) : Optional.empty();
        } catch (RefusedException badFolder) {
            return Optional.empty();
        }
    }

    public LocalDate today() {
        return LocalDate.ofInstant(environment.clock().instant(), environment.zone());
    }

    public LineInput input() {
        return new LineInput(environment.in(), environment.device(), output);
    }

    /** Does work that may be long enough to need a progress bar. */
    public <T> T withProgress(Function<Progress, T> work) {
        // Earlier answers must not wait behind it.
        output.flush();
        try (ProgressBar progress = new ProgressBar(output, messages, environment::canRedrawErrors)) {
            return work.apply(progress);
        }
    }

    public void warn(RefusedException refused) {
        output.error(messages.text("warning", messages.explain(refused)));
    }

    /** The screen that suits the streams. */
    public Screen openScreen(boolean mouse) {
        if (isJson()) {
            return new JsonScreen(input(), output);
        }
        return environment.hasFullTerminal()
                ? new TerminalScreen(environment.device(), output, mouse)
                : new PlainScreen(input(), output, environment.terminal());
    }

    /** Refuses a command of one game if the flags chose another. */
    public void requireGame(String name, String command) {
        if (!game.orElse(name).equals(name)) {
            throw UsageReason.FLAG_NEEDS.refuse(command, "--game " + name);
        }
    }
}
