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
 * @param <M> a move
 */
public interface GameSetup<S extends GameState<S, M>, M> {
    /** What begins a move in a saved game. */
    String MOVE = "move ";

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

    /** Whether words that {@link #parse} refused were a try at a move. If not, they are an unknown command. */
    default boolean couldBeMove(String words) {
        return false;
    }

    /** The move as it is saved. Less any {@link #MOVE} at its start, {@link #parse} must read it. */
    default String action(M move) {
        return MOVE + move;
    }

    default Optional<ComputerPlayer<S, M>> computer() {
        return Optional.empty();
    }

    Scorecard scorecard(S state);

    /** The next game of a series: a new seed, and the other side starting. */
    GameSetup<?, ?> next();

    /** The same choices again, with a new random seed. */
    default GameSetup<?, ?> fresh() {
        return next();
    }

    GameView<S> view(Messages messages);

    Coaching<S> coaching(Messages messages);
}
