package games.yomi.console;

import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.screen.Screen;
import games.yomi.console.text.InputReason;
import games.yomi.console.text.Language;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Typed;
import games.yomi.game.Action;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.RefusedException;
import games.yomi.json.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Plays one game. A line travels one way: it is parsed to an action, applied, saved, and only then shown.
 *
 * @param <S> the game's state
 */
final class GameLoop<S extends GameState<S>> {
    private final Sitting sitting;
    private final Screen screen;
    private final Messages messages;
    private final MatchView<S> view;
    private final Consumer<S> whileThinking;
    private Playthrough<S> game;

    /** The callback hears of each state in which the game waits for a person. */
    GameLoop(Sitting sitting, Playthrough<S> game, MatchView<S> view, Consumer<S> whileThinking) {
        this.sitting = sitting;
        this.screen = sitting.screen();
        this.messages = sitting.messages();
        this.game = game;
        this.view = view;
        this.whileThinking = whileThinking;
    }

    /** Plays until the game ends or the player leaves, and returns the game as it then stands. */
    Playthrough<S> play() {
        introduce();
        screen.show(view.picture(game.state()));
        boolean staying = true;
        while (staying && !game.state().isOver()) {
            if (game.state().isComputersTurn()) {
                act(Action.move(game.match().computerMove(game.state())));
            } else {
                staying = personActs();
            }
        }
        screen.settle();
        return game;
    }

    private void introduce() {
        Match<S> match = game.match();
        Report introduction = view.introduction();
        JsonObject json = JsonObject.of("game", match.game())
                .with(match.rules())
                .with("mode", match.mode())
                .with(introduction.json());
        screen.print(new Report(json, Lists.append(introduction.lines(), "")).asEvent("start"));
        S state = match.start();
        for (Action action : game.actions()) {
            S next = action.applyTo(state);
            eventsOf(action, state, next).forEach(screen::recap);
            state = next;
        }
    }

    /** Handles one line; false if the player left. */
    private boolean personActs() {
        whileThinking.accept(game.state());
        Prompt forMove = view.prompt(game.state());
        Prompt prompt = forMove.completing(PromptCommand.mainWords(game.match(), messages.language()))
                .checking(forMove.canBegin().or(PromptCommand::canBeginWith));
        Optional<String> line = sitting.ask(prompt);
        if (line.isEmpty()) {
            return false;
        }
        try {
            Optional<PromptCommand> command = PromptCommand.find(line.get());
            return command.isPresent() ? obey(command.get()) : move(line.get(), prompt);
        } catch (RefusedException refused) {
            sitting.refuse(refused);
            screen.note(Report.text(view.remedy(refused.refusal().reason())));
            return true;
        }
    }

    private boolean obey(PromptCommand command) {
        switch (command) {
            case HELP -> screen.note(info(help()));
            case RULES -> screen.note(info(view.fullRules()));
            case BOARD -> showBoard();
            case HINT -> hint();
            case UNDO -> act(Action.UNDO);
            case GIVEUP -> act(Action.GIVEUP);
            case QUIT -> {
                return false;
            }
        }
        return true;
    }

    private boolean move(String line, Prompt prompt) {
        String move = parse(line);
        if (prompt.masked() && screen.hasPerson()) {
            // A slip in a hidden secret would spoil the whole game unseen.
            Optional<String> again = sitting.ask(
                    Prompt.of("secret", messages.text("prompt.again")).masking());
            if (again.isEmpty() || PromptCommand.isQuit(again.get())) {
                return false;
            }
            if (!parse(again.get()).equals(move)) {
                throw InputReason.SECRETS_DIFFER.refuse();
            }
        }
        act(Action.move(move));
        return true;
    }

    private String parse(String line) {
        try {
            return game.match().parseMove(game.state(), line);
        } catch (RefusedException refused) {
            throw Typed.nearest(line, PromptCommand.mainWords(game.match(), Language.EN))
                    .map(InputReason.UNKNOWN_COMMAND::refuse)
                    .orElse(refused);
        }
    }

    private List<String> help() {
        return PromptCommand.of(game.match()).stream()
                .map(command -> messages.name("help", command))
                .toList();
    }

    private void showBoard() {
        List<String> lines = view.picture(game.state()).lines();
        if (lines.isEmpty()) {
            screen.note(info(List.of(messages.text("board.empty"))));
        } else {
            screen.repeat(info(lines));
        }
    }

    private void hint() {
        boolean again = !game.actions().isEmpty() && Lists.last(game.actions()).kind() == Action.Kind.HINT;
        MatchView.Hint hint = view.hint(game.state(), !again && screen.takesHintsInSteps());
        game = game.then(Action.HINT);
        save();
        screen.note(hint.report().asEvent("hint"));
        screen.show(hint.picture());
    }

    private void act(Action action) {
        S before = game.state();
        game = game.then(action);
        // A game in which only the computer has moved is not worth keeping.
        if (game.actions().size() > 1 || !before.isComputersTurn()) {
            save();
        }
        eventsOf(action, before, game.state()).forEach(screen::note);
        screen.show(view.picture(game.state()));
    }

    private void save() {
        sitting.autosave().save(game, sitting.clock().instant());
    }

    private List<Report> eventsOf(Action action, S before, S after) {
        return switch (action.kind()) {
            case MOVE -> view.moved(before, after);
            case UNDO -> view.undone(before, after);
            case HINT, GIVEUP -> List.of();
        };
    }

    private static Report info(List<String> lines) {
        return new Report(JsonObject.of("text", Style.strip(String.join("\n", lines))), lines).asEvent("info");
    }
}
