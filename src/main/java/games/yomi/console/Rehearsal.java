package games.yomi.console;

import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.Action;
import games.yomi.game.Daemons;
import games.yomi.game.GameState;
import games.yomi.game.Versus;
import games.yomi.store.GameStore;
import java.time.Instant;

/** Makes a move that nobody sees, in the background. Loading its classes would otherwise delay the first real one. */
final class Rehearsal {
    private Rehearsal() {}

    static <S extends GameState<S>> void start(Match<S> match, Messages messages) {
        Daemons.start("rehearsal", () -> rehearse(match, messages));
    }

    private static <S extends GameState<S>> void rehearse(Match<S> match, Messages messages) {
        Playthrough<S> before = Playthrough.start(match);
        Playthrough<S> after = before.then(Action.move(Typed.normalise(match.sampleMove())));
        GameStore.rehearse(after.toSaved(Instant.EPOCH));
        MatchView<S> view = match.view(messages);
        view.moved(before.state(), after.state());
        view.picture(after.state()).lines();
        // Only the best level searches, and a search here would compete with the real one.
        if (match.seats()
                .filter(seats -> seats.hasComputer() && seats.versus() != Versus.BEST)
                .isPresent()) {
            match.computerMove(after.state());
        }
    }
}
