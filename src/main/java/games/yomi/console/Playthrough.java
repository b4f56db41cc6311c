package games.yomi.console;

import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.game.Action;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.game.Result;
import games.yomi.store.SavedGame;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A match, the actions made in it, and the state that they lead to.
 *
 * @param <S> the game's state
 */
public record Playthrough<S extends GameState<S>>(Match<S> match, List<Action> actions, S state) {
    public static <S extends GameState<S>> Playthrough<S> start(Match<S> match) {
        return replay(match, List.of());
    }

    /** The game after these actions, or a refusal if one of them is not legal. */
    public static <S extends GameState<S>> Playthrough<S> replay(Match<S> match, List<Action> actions) {
        S state = match.start();
        for (Action action : actions) {
            state = action.applyTo(state);
        }
        return new Playthrough<>(match, actions, state);
    }

    Playthrough<S> then(Action action) {
        return new Playthrough<>(match, Lists.append(actions, action), action.applyTo(state));
    }

    public void verify() {
        match.verify(state);
    }

    public Optional<Result> result() {
        return state.result();
    }

    public Standing standing() {
        boolean helped = has(Action.Kind.HINT) || has(Action.Kind.UNDO);
        return helped && match.standing() == Standing.RANKED ? Standing.CASUAL : match.standing();
    }

    public OptionalInt guessesNeeded() {
        return match.guessesNeeded(state);
    }

    public List<Report> review(Messages messages, Progress progress) {
        return match.view(messages).fullReview(state, progress);
    }

    boolean has(Action.Kind kind) {
        return actions.stream().anyMatch(action -> action.kind() == kind);
    }

    SavedGame toSaved(Instant played) {
        return new SavedGame(match.game(), played, match.rules(), match.setup(), actions);
    }
}
