package games.yomi.hitblow.ui;

import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Move;
import games.yomi.hitblow.Note;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.screen.Messages;

/**
 * What the setups of the modes share.
 *
 * @param <S> the mode's state
 */
interface HitBlowSetup<S extends HitBlowGame<S>> extends GameSetup<S, Move> {
    HitBlowRules rules();

    @Override
    HitBlowView<S> view(Messages messages);

    @Override
    default Coaching<S> coaching(Messages messages) {
        return new HitBlowCoaching<>(view(messages));
    }

    /** A note or a guess. */
    @Override
    default Move parse(S state, String line) {
        return isNote(line) ? Note.parse(rules(), line) : rules().guess(HitBlowNotation.symbols(line));
    }

    /** In an alphabet of letters, a word of a code's length, or one mostly in its symbols, is a mistyped code. */
    @Override
    default boolean couldBeMove(String word) {
        long symbols = word.chars()
                .filter(letter -> rules().canBeginGuess(Character.toString(letter)))
                .count();
        return isNote(word)
                || (rules().alphabet().hasLetters()
                        && (word.length() == rules().digits() || 2 * symbols > word.length()));
    }

    @Override
    default String action(Move move) {
        return move instanceof Note ? move.toString() : MOVE + move;
    }

    /** A long code in letters may begin with the same word. */
    default boolean isNote(String line) {
        return Note.isMeant(line) && !(line.length() == rules().digits() && rules().canBeginGuess(line));
    }
}
