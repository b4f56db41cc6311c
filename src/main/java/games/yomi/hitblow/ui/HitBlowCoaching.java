package games.yomi.hitblow.ui;

import games.yomi.game.GameReason;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.game.Side;
import games.yomi.history.Assessment;
import games.yomi.hitblow.DuelGame;
import games.yomi.hitblow.Guesses;
import games.yomi.hitblow.HitBlowGame;
import games.yomi.hitblow.HitBlowReason;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.SetterGame;
import games.yomi.hitblow.Turn;
import games.yomi.hitblow.coach.GradedGuess;
import games.yomi.hitblow.coach.HitBlowCoach;
import games.yomi.hitblow.coach.NoteHint;
import games.yomi.hitblow.coach.Performance;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.repl.PromptCommand;
import games.yomi.screen.Report;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Hints, reasons, reviews and exercises in a game of any mode.
 *
 * @param <S> the mode's state
 */
class HitBlowCoaching<S extends HitBlowGame<S>> implements Coaching<S> {
    private final HitBlowView<S> view;
    private final HitBlowCoach coach;

    HitBlowCoaching(HitBlowView<S> view) {
        this(view, new HitBlowCoach(view.rules));
    }

    HitBlowCoaching(HitBlowView<S> view, HitBlowCoach coach) {
        this.view = view;
        this.coach = coach;
    }

    @Override
    public Hint hint(S state, boolean brief) {
        requireGuessing(state);
        AdviceView advice = new AdviceView(view.messages);
        Report report = brief
                ? advice.count(coach.secretsLeft(state.guesses().clues()))
                : advice.of(coach.hint(state.situation(), SearchOptions.NORMAL));
        return new Hint(report.asEvent("hint"), view.picture(state));
    }

    @Override
    public Hint why(S state) {
        requireGuessing(state);
        if (!view.commands().contains(PromptCommand.WHY)) {
            throw GameReason.commandNotHere();
        }
        Guesses guesses = state.guesses();
        NoteHint noteHint = NoteHint.next(guesses)
                .orElseThrow(() -> new Deductions(guesses.rules(), guesses.clues())
                                .next(fact -> true)
                                .isEmpty()
                        ? CoachingReason.NOTHING_PROVED.refuse()
                        : CoachingReason.ALL_NOTED.refuse());
        S noted = state;
        for (Note note : noteHint.notes()) {
            noted = noted.play(note);
        }
        return new Hint(
                List.of(new ExplanationView(guesses, view.messages).why(noteHint.step())),
                view.picture(noted).marking(Set.copyOf(noteHint.step().allClues())),
                Lists.texts(noteHint.notes()));
    }

    @Override
    public List<String> briefReview(S state, Progress progress) {
        // A setter makes no guess, and is shown the computer's under its name.
        List<Turn> turns = state instanceof SetterGame ? state.turns() : state.peoplesTurns();
        return reviewView(state).brief(coach.review(turns, progress));
    }

    @Override
    public Review fullReview(S state, Progress progress) {
        List<GradedGuess> graded = coach.review(state.turns(), progress);
        GuessReviewView review = reviewView(state);
        return new Review(review.full(graded), review.pages(graded));
    }

    @Override
    public Assessment assess(S state, Progress progress) {
        List<GradedGuess> graded = coach.review(state.peoplesTurns(), progress);
        if (graded.isEmpty()) {
            return Assessment.NONE;
        }
        Side person = view.players.map(both -> both.seats().person()).orElse(Side.FIRST);
        List<Assessment.Mistake> mistakes = graded.stream()
                .filter(guess -> guess.appraisal().isMistake())
                .map(guess -> new Assessment.Mistake(
                        state.turns().indexOf(guess.turn()),
                        Names.of(guess.appraisal().flaw().orElseThrow().kind()),
                        guess.turn().side() == person))
                .toList();
        Performance own = Performance.of(person, graded);
        return new Assessment(
                own.accuracy(),
                own.isExact(),
                Optional.of(new Assessment.CostAndLuck(own.cost(), own.luck())),
                mistakes);
    }

    @Override
    public Optional<GameSetup<?, ?>> exercise(S state, int move) {
        List<Turn> turns = state.turns();
        return move >= 0 && move < turns.size()
                ? Optional.of(new ExerciseSetup(view.rules, turns.get(move), coach))
                : Optional.empty();
    }

    private void requireGuessing(S state) {
        if (state instanceof DuelGame duel && duel.awaitsSecret()) {
            throw HitBlowReason.NO_HINT_YET.refuse();
        }
    }

    private GuessReviewView reviewView(S state) {
        Map<Side, String> names = new EnumMap<>(Side.class);
        view.players.ifPresent(both -> Stream.of(Side.values()).forEach(side -> names.put(side, both.name(side))));
        if (state instanceof SetterGame) {
            names.put(Side.FIRST, view.messages.text("player.computer"));
        }
        return new GuessReviewView(view.rules, names, view.messages);
    }
}
