package games.yomi.game;

import java.util.Optional;

/**
 * An immutable position in a game. Each change gives a new state or throws a {@link RefusedException}.
 *
 * @param <S> the implementing type
 */
public interface GameState<S extends GameState<S>> {
    /** Makes a move for whoever is to move. A move is text, so that any game can be saved and replayed alike. */
    S play(String move);

    default S undo() {
        throw GameReason.NO_UNDO.refuse();
    }

    S giveUp();

    boolean isComputersTurn();

    /** How the game ended for the person, or the first person where two play; empty while it goes on. */
    Optional<Result> result();

    default boolean isOver() {
        return result().isPresent();
    }
}
