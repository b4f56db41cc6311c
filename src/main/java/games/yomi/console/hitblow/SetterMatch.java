package games.yomi.console.hitblow;

import games.yomi.console.MatchView;
import games.yomi.console.Seeding;
import games.yomi.console.Standing;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.Level;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.SetterGame;
import java.util.OptionalInt;

/** The computer guesses, and the person scores. */
public final class SetterMatch extends HitBlowMatch<SetterGame> {
    public SetterMatch(HitBlowRules rules, Seeding seeding) {
        super(rules, Mode.SETTER, seeding);
    }

    @Override
    public SetterGame start() {
        return SetterGame.start(rules);
    }

    @Override
    public String parseMove(SetterGame state, String line) {
        String score = HitBlowNotation.score(Typed.withoutKana(line)).toString();
        Clues.requireConsistent(rules, state.play(score).guesses().clues());
        return score;
    }

    @Override
    public String computerMove(SetterGame state) {
        return computerGuess(Level.BEST, state.guesses());
    }

    @Override
    public void verify(SetterGame state) {
        Clues.requireConsistent(rules, state.guesses().clues());
    }

    @Override
    public boolean allowsUndo() {
        return true;
    }

    @Override
    public boolean isContest() {
        return rules.tries() != HitBlowRules.NO_LIMIT;
    }

    @Override
    public SetterMatch next() {
        return new SetterMatch(rules, seeding().next());
    }

    @Override
    public Standing standing() {
        return Standing.of(seeding());
    }

    @Override
    public OptionalInt guessesNeeded(SetterGame state) {
        return guessesIfSolved(state.guesses());
    }

    @Override
    public MatchView<SetterGame> view(Messages messages) {
        return new SetterView(this, messages);
    }
}
