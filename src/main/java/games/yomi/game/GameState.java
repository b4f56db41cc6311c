package games.yomi.game;

import java.util.Optional;

/**
 * An immutable position in a game. Each change gives a new state or throws a {@link RefusedException}.
 *
 * @param <S> the implementing type
 * @param <M> a move
 */
public interface GameState<S extends GameState<S, M>, M> {
    /** Makes a move for whoever is to move. */
    S play(M move);

    default S undo() {
        throw GameReason.NO_UNDO.refuse();
    }

    S giveUp();

    default boolean isComputersTurn() {
        return false;
    }

    /** How the game ended for the person, or the first person where two play; empty while it goes on. */
    Optional<Result> result();

    default boolean isOver() {
        return result().isPresent();
    }
}
