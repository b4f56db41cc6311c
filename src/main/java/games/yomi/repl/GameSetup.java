package games.yomi.repl;

import games.yomi.game.GameState;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.screen.Messages;
import java.util.List;
import java.util.Optional;

/**
 * All that is settled before a game's first move.
 *
 * @param <S> the game's state
 * @param <M> a move, whose {@code toString} is saved and must be text that {@link #parse} reads
 */
public interface GameSetup<S extends GameState<S, M>, M> {
    /** Chooses the moves of the side that the computer plays. */
    interface ComputerPlayer<S, M> {
        M move(S state);
    }

    Variant variant();

    /** Records of what else a saved game needs to start the same way. They may hold a secret. */
    List<Object> toJson();

    S start();

    /** The move that a normalised line stands for, or a refusal. */
    M parse(S state, String line);

    default Optional<ComputerPlayer<S, M>> computer() {
        return Optional.empty();
    }

    Scorecard scorecard(S state);

    /** The next game of a series: a new seed, and the other side starting. */
    GameSetup<?, ?> next();

    /** The game to offer when a person asks for another. */
    default GameSetup<?, ?> rematch() {
        return next();
    }

    GameView<S> view(Messages messages);

    Coaching<S> coaching(Messages messages);
}
