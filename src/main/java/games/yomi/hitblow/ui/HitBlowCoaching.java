package games.yomi.hitblow.ui;

import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.repl.Coaching;
import java.util.List;

/**
 * Hints and reviews in a game of any mode.
 *
 * @param <S> the mode's state
 */
final class HitBlowCoaching<S extends HitBlowGame<S>> implements Coaching<S> {
    private final HitBlowView<S> view;
    private final HitBlowCoach coach;

    HitBlowCoaching(HitBlowView<S> view) {
        this.view = view;
        this.coach = new HitBlowCoach(view.rules);
    }

    @Override
    public Hint hint(S state, boolean brief) {
        if (state instanceof DuelGame duel && duel.awaitsSecret()) {
            throw HitBlowReason.NO_HINT_YET.refuse();
        }
        List<Clue> clues = state.guesses().clues();
        AdviceView advice = new AdviceView(view.messages);
        return new Hint(
                (brief
                                ? advice.count(coach.secretsLeft(clues))
                                : advice.of(coach.hint(state.situation(), SearchOptions.NORMAL)))
                        .asEvent("hint"),
                view.picture(state));
    }

    @Override
    public List<String> briefReview(S state, Progress progress) {
        List<Turn> own = state.turns().stream()
                .filter(turn ->
                        view.players.isEmpty() || !view.players.get().seats().isComputer(turn.side()))
                .toList();
        return reviewView().brief(coach.review(own, progress));
    }

    @Override
    public Review fullReview(S state, Progress progress) {
        return new Review(reviewView().full(coach.review(state.turns(), progress)), List.of());
    }

    private GuessReviewView reviewView() {
        return new GuessReviewView(view.rules, view.players, view.messages);
    }
}
