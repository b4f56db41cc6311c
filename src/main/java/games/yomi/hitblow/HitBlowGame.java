package games.yomi.hitblow;

import games.yomi.game.GameState;
import java.util.ArrayList;
import java.util.List;

/**
 * What the modes of hit and blow have in common.
 *
 * @param <S> the implementing type
 */
public interface HitBlowGame<S extends HitBlowGame<S>> extends GameState<S, Move> {
    /** The guesses of the side that guesses next. */
    Guesses guesses();

    /** The guesses that people made: not the computer's, nor the clues that a puzzle gives. */
    default List<Turn> peoplesTurns() {
        return turns();
    }

    default Situation situation() {
        return Situation.alone(guesses().clues());
    }

    /** The codes that have been guessed and scored, in order. */
    default List<Code> codes() {
        List<Code> codes = new ArrayList<>();
        for (Turn turn : turns()) {
            codes.add(turn.clue().guess());
        }
        return codes;
    }

    /** Every scored guess in the order played. */
    default List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (int i = 0; i < guesses().count(); i++) {
            turns.add(new Turn(
                    Situation.alone(guesses().clues().subList(0, i)),
                    guesses().clues().get(i)));
        }
        return turns;
    }
}
