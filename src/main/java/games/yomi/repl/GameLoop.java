package games.yomi.repl;

import games.yomi.game.Daemons;
import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.screen.Language;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game. A line travels one way: it is parsed to a move, played, saved, and only then shown.
 *
 * @param <S> the game's state
 * @param <M> a move
 */
final class GameLoop<S extends GameState<S, M>, M> {
    private record InfoJson(String text) {}

    private final Session session;
    private final Dialogue dialogue;
    private final Messages messages;
    private final GameSetup<S, M> setup;
    private final GameView<S> view;
    private final Coaching<S> coaching;
    private final List<PromptCommand> commands;
    private final Consumer<S> whileThinking;
    private GameRecord<S, M> game;
    private GameSetup.@Nullable ComputerPlayer<S, M> computer;

    /** The callback hears of each state, but the very first, in which the game waits for a person. */
    GameLoop(Session session, GameRecord<S, M> game, Coaching<S> coaching, boolean hasMenu, Consumer<S> whileThinking) {
        this.session = session;
        this.dialogue = session.dialogue;
        this.messages = session.messages();
        this.game = game;
        this.setup = game.setup();
        this.view = setup.view(messages);
        this.coaching = coaching;
        this.commands = PromptCommand.with(view.commands(), hasMenu);
        this.whileThinking = whileThinking;
    }

    /** Plays until the game ends or the player leaves, and returns the game as it then stands. */
    GameRecord<S, M> play() {
        new GameOpening(session).show(game, view, titled(view.picture(game.state())));
        if (session.context().isJson()) {
            repeatEvents();
        }
        if (session.hasPerson()) {
            Daemons.start("preload", this::preload);
        }
        boolean staying = true;
        while (staying && !game.state().isOver()) {
            if (game.state().isComputersTurn()) {
                advance(game.play(computer().move(game.state())));
            } else {
                if (!game.actions().isEmpty()) {
                    whileThinking.accept(game.state());
                }
                staying = takeLine();
            }
        }
        dialogue.keep();
        return game;
    }

    /** Loads what the first move would wait 50 ms for: the JSON writer, and the JVM's code for comparing records. */
    @SuppressWarnings("ReturnValueIgnored")
    private void preload() {
        BackgroundReview.waitForPrompt();
        GameRecord.start(setup).toSaved(Instant.EPOCH).encode();
        Set.copyOf(List.of(setup.variant(), setup.variant()));
    }

    /** Handles one line; false if the player left the game. */
    private boolean takeLine() {
        Prompt prompt = view.prompt(game.state());
        Optional<String> line = dialogue.ask(prompt.completing(PromptCommand.mainWords(commands, messages.language()))
                .checking(prompt.canBegin().or(PromptCommand::canBeginWith)));
        if (line.isEmpty()) {
            return false;
        }
        Optional<PromptCommand> command = PromptCommand.find(line.get());
        try {
            if (command.isEmpty()) {
                advance(game.play(parse(line.get())));
            } else if (command.get() == PromptCommand.MENU && commands.contains(PromptCommand.MENU)) {
                return false;
            } else {
                runCommand(command.get());
            }
        } catch (RefusedException refused) {
            dialogue.refuse(refused);
            dialogue.note(Report.text(view.remedy(refused.reason())));
        }
        return true;
    }

    /** Words that are neither a move nor a try at one are taken for a command. */
    private M parse(String line) {
        try {
            return setup.parse(game.state(), line);
        } catch (RefusedException refused) {
            throw setup.couldBeMove(line)
                    ? refused
                    : PromptCommand.refusalOf(line, commands).orElse(refused);
        }
    }

    private void runCommand(PromptCommand command) {
        switch (command) {
            case HELP ->
                inform(commands.stream()
                        .map(each -> messages.name("help", each))
                        .toList());
            case RULES -> inform(view.rules());
            case BOARD -> showBoard();
            case NOTE -> inform(view.noteHelp());
            case HINT -> {
                // A person's first hint holds the answer back. A bot wants it all at once.
                boolean again =
                        !game.actions().isEmpty() && Lists.last(game.actions()).equals(Action.HINT.text());
                help(coaching.hint(game.state(), !again && !session.context().isJson()));
            }
            case WHY -> help(coaching.why(game.state()));
            case UNDO -> advance(game.then(Action.UNDO.text()));
            case GIVEUP -> advance(game.then(Action.GIVEUP.text()));
            // Where these work, the game has been left before it comes to this.
            case MENU, QUIT -> throw GameReason.commandNotHere();
        }
    }

    private void advance(GameRecord<S, M> next) {
        List<Report> events = Lists.concat(events(game, next), coaching.comment(game.state(), next.state()));
        commit(next, view.picture(next.state()), events);
    }

    private void help(Coaching.Hint hint) {
        GameRecord<S, M> next = game.then(Action.HINT.text());
        for (String action : hint.actions()) {
            next = next.then(action);
        }
        commit(next, hint.picture(), hint.events());
    }

    /** Saves the game as it now stands, and then shows what changed. */
    private void commit(GameRecord<S, M> next, Picture picture, List<Report> events) {
        // A game in which only the computer has moved is not worth keeping.
        if (next.actions().size() > 1 || !game.state().isComputersTurn()) {
            session.autosave.save(next);
        }
        boolean firstHelp =
                next.isHelped() && !game.isHelped() && next.scorecard().isRanked() && session.autosave.isOn();
        game = next;
        show(picture, firstHelp ? Lists.append(events, Report.text(messages.faint("help.no-record"))) : events);
    }

    private void showBoard() {
        List<String> lines = view.picture(game.state()).lines();
        // A panel shows the picture already, unless the window cuts it short.
        if (lines.isEmpty()
                || dialogue.window()
                        .filter(window -> lines.size() + 2 < window.rows())
                        .isEmpty()) {
            inform(lines.isEmpty() ? messages.lines("board.empty") : lines);
        }
    }

    /** A person sees a resumed game's past in the picture, and a bot as events. */
    private void repeatEvents() {
        GameRecord<S, M> past = GameRecord.start(setup);
        for (String action : game.actions()) {
            GameRecord<S, M> next = past.then(action);
            events(past, next).forEach(dialogue::print);
            past = next;
        }
    }

    private List<Report> events(GameRecord<S, M> before, GameRecord<S, M> after) {
        Optional<Action> shared = Names.find(Action.class, Lists.last(after.actions()));
        if (shared.isEmpty()) {
            return view.moved(before.state(), after.state());
        }
        return shared.get() == Action.UNDO ? view.undone(before.state(), after.state()) : List.of();
    }

    /** Made on first use, since the first screen seldom needs it. */
    private GameSetup.ComputerPlayer<S, M> computer() {
        if (computer == null) {
            computer = setup.computer().orElseThrow();
        }
        return computer;
    }

    private void inform(List<String> lines) {
        dialogue.note(Report.of(new InfoJson(Style.strip(String.join("\n", lines))), lines)
                .asEvent("info"));
    }

    private void show(Picture picture, List<Report> notes) {
        dialogue.show(titled(picture), notes);
    }

    private Picture titled(Picture picture) {
        List<PromptCommand> named = new ArrayList<>(commands);
        named.removeAll(List.of(PromptCommand.BOARD, PromptCommand.RULES, PromptCommand.GIVEUP, PromptCommand.MENU));
        return new TitledPicture(
                view.title(setup.variant(), messages), PromptCommand.mainWords(named, Language.EN), picture);
    }
}
