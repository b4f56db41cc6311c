package games.yomi.repl;

import games.yomi.game.GameState;
import games.yomi.game.Result;
import games.yomi.history.Assessment;
import games.yomi.history.Summary;
import games.yomi.history.TrainingLog;
import games.yomi.screen.Report;
import java.util.Optional;
import java.util.OptionalInt;

/** Puts the player back before each of their mistakes. One that they put right does not come back. */
final class Practice {
    private final Session session;
    private final Series series;
    private int tried;
    private int corrected;

    Practice(Session session) {
        this.session = session;
        this.series = new Series(session, OptionalInt.of(1));
    }

    /** The mistakes of every saved game, the latest game first; false if the player left before the last. */
    boolean ofAllGames() {
        for (Summary game : session.archive().summaries()) {
            boolean nothingWaits =
                    session.training().assessment(game.id(), game.played()).isPresent()
                            && session.training().waiting(game.id()).isEmpty();
            Optional<Archive.LoadedGame> loaded = game.result().isEmpty() || nothingWaits
                    ? Optional.empty()
                    : session.archive().peek(game.id());
            if (loaded.isPresent() && !practise(loaded.get().game(), game.id())) {
                return sumUp(false);
            }
        }
        return sumUp(true);
    }

    /** Likewise, for a game that has just ended. */
    <S> boolean ofGame(S state, Coaching<S> coaching, Optional<String> id) {
        return sumUp(practise(state, coaching, id));
    }

    private <S extends GameState<S, M>, M> boolean practise(GameRecord<S, M> game, String id) {
        return practise(game.state(), game.setup().coaching(session.messages()), Optional.of(id));
    }

    private <S> boolean practise(S state, Coaching<S> coaching, Optional<String> id) {
        TrainingLog log = session.training();
        Assessment assessment = session.assessment(
                id, () -> session.context().withProgress(progress -> coaching.assess(state, progress)));
        for (Assessment.Mistake mistake : assessment.mistakes()) {
            Optional<TrainingLog.Waiting> entry = id.map(saved -> new TrainingLog.Waiting(saved, mistake.move()));
            if (entry.isPresent() && !log.waiting(entry.get().id()).contains(entry.get())) {
                continue;
            }
            if (tried > 0 && !session.dialogue.pause()) {
                return false;
            }
            Optional<GameSetup<?, ?>> exercise = coaching.exercise(state, mistake.move());
            if (exercise.isPresent() && !attempt(series.playOne(GameRecord.start(exercise.get())), entry)) {
                return false;
            }
        }
        return true;
    }

    /** Counts an exercise; false if the player left it. One that took a hint comes back. */
    private boolean attempt(GameRecord<?, ?> exercise, Optional<TrainingLog.Waiting> entry) {
        if (exercise.result().isEmpty()) {
            return false;
        }
        tried++;
        if (exercise.result().get() == Result.WON && !exercise.isHelped()) {
            corrected++;
            entry.ifPresent(session.training()::addCorrected);
        }
        return true;
    }

    private boolean sumUp(boolean finished) {
        if (tried > 0 || finished) {
            session.print(Report.text(session.messages().text("practice.summary", tried, corrected)));
        }
        return finished;
    }
}
