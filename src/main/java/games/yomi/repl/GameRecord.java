package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.Progress;
import games.yomi.game.Result;
import games.yomi.history.Assessment;
import games.yomi.history.Scorecard;
import games.yomi.history.Summary;
import games.yomi.history.Variant;
import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import games.yomi.screen.Messages;
import games.yomi.store.SavedGame;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A setup, the actions made since, and the state that they lead to.
 *
 * @param <S> the game's state
 * @param <M> a move
 */
public record GameRecord<S extends GameState<S, M>, M>(GameSetup<S, M> setup, List<String> actions, S state) {
    public static <S extends GameState<S, M>, M> GameRecord<S, M> start(GameSetup<S, M> setup) {
        return new GameRecord<>(setup, List.of(), setup.start());
    }

    /** The game after these actions, or a refusal if one of them is not legal. */
    public static <S extends GameState<S, M>, M> GameRecord<S, M> replay(GameSetup<S, M> setup, List<String> actions) {
        S state = setup.start();
        for (String action : actions) {
            state = apply(setup, state, action);
        }
        return new GameRecord<>(setup, actions, state);
    }

    public GameRecord<S, M> play(M move) {

        return new GameRecord<>(setup, Lists.append(actions, setup.action(move)), state.play(move));
    }

    GameRecord<S, M> then(String action) {
        return new GameRecord<>(setup, Lists.append(actions, action), apply(setup, state, action));
    }

    public Optional<Result> result() {
        return state.result();
    }

    /** How many times the player asked for a hint or a reason. */
    public int hints() {
        return Collections.frequency(actions, Action.HINT.text());
    }

    Assessment assess(Messages messages, Progress progress) {
        return setup.coaching(messages).assess(state, progress);
    }

    Summary summary(String id, Instant played) {
        return new Summary(id, played, setup.variant(), result(), isHelped(), scorecard());
    }

    Scorecard scorecard() {
        return setup.scorecard(state);
    }

    boolean isHelped() {
        return actions.contains(Action.HINT.text()) || actions.contains(Action.UNDO.text());
    }

    SavedGame toSaved(Instant played) {
        Variant variant = setup.variant();
        return new SavedGame(
                variant.game(),
                played,
                new JsonObject(Json.merge(List.of(variant.rules()))),
                new JsonObject(Json.merge(setup.toJson())),
                actions);
    }

    private static <S extends GameState<S, M>, M> S apply(GameSetup<S, M> setup, S state, String action) {
        if (state.isOver()) {
            throw GameReason.GAME_OVER.refuse();
        }
        Optional<Action> shared = Names.find(Action.class, action);
        if (shared.isEmpty()) {
            String move = action.startsWith(GameSetup.MOVE) ? action.substring(GameSetup.MOVE.length()) : action;
            return state.play(setup.parse(state, Normaliser.normalise(move)));
        }
        return switch (shared.get()) {
            case HINT -> state;
            case UNDO -> state.undo();
            case GIVEUP -> state.giveUp();
        };
    }
}
