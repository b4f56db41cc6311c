package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Result;
import games.yomi.game.Versus;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays games one after another: so many, or for as long as a person wants another. */
public final class Series {
    private static final List<String> YES = List.of("y", "yes", "はい");
    private static final List<String> NO = List.of("n", "no", "いいえ", "ん");
    private static final Duration UNNOTICED = Duration.ofMillis(150);
    // With no prompt to follow, a review that misses this moment is never shown.
    private static final Duration LAST_CHANCE = Duration.ofMillis(700);

    private record EndJson(@Nullable String seed, @Nullable String id) {}

    private final Session session;
    private final Messages messages;
    private final OptionalInt games;
    private final BackgroundReview review = new BackgroundReview();
    private final List<Result> results = new ArrayList<>();

    /** Without a number of games, a person is offered another after each, and a script plays one. */
    public Series(Session session, OptionalInt games) {
        this.session = session;
        this.messages = session.messages();
        this.games = games;
    }

    public void play(GameRecord<?, ?> first) {
        Optional<GameSetup<?, ?>> next = playOne(first);
        while (next.isPresent()) {
            session.print(Report.text(""));
            next = playOne(GameRecord.start(next.get()));
        }
    }

    /** Plays a game, and returns the one that follows it, if any does. */
    private <S extends GameState<S, M>, M> Optional<GameSetup<?, ?>> playOne(GameRecord<S, M> start) {
        Coaching<S> coaching = start.setup().coaching(messages);
        Consumer<S> startReview = state -> {
            if (session.screen.hasPerson()) {
                review.start(progress -> coaching.briefReview(state, progress));
            }
        };
        GameRecord<S, M> game = new GameLoop<>(session, start, coaching, startReview).play();
        Optional<String> id = session.autosave.release();
        if (game.result().isEmpty()) {
            id.ifPresent(saved -> session.print(Report.text(messages.text("left.saved", Escaper.visible(saved)))));
            return Optional.empty();
        }
        results.add(game.result().get());
        startReview.accept(game.state());
        Optional<List<String>> ready = session.screen.hasPerson()
                ? review.within(games.isPresent() ? LAST_CHANCE : UNNOTICED)
                : Optional.of(List.of());
        conclude(game, id, ready.orElse(List.of()));
        if (games.isPresent() || !session.screen.hasPerson()) {
            return results.size() < games.orElse(1) ? Optional.of(game.setup().next()) : Optional.empty();
        }
        if (ready.isEmpty()) {
            review.whenReady(lines -> session.print(Report.text(lines)));
        }
        boolean another = wantsAnother();
        review.abandon();
        return another ? Optional.of(game.setup().rematch()) : Optional.empty();
    }

    /** Shows the result, the review, and where to go from here. */
    private <S extends GameState<S, M>, M> void conclude(
            GameRecord<S, M> game, Optional<String> id, List<String> grades) {
        GameView<S> view = game.setup().view(messages);
        Optional<GameView.Replay> replay =
                view.replay().filter(again -> !again.seeding().seedChosen());
        Report result = view.ending(game.state(), game.actions().contains(Action.HINT.text()))
                .with(new EndJson(replay.map(again -> again.seeding().seed()).orElse(null), id.orElse(null)))
                .asEvent("end");
        List<String> footnotes = new ArrayList<>();
        id.ifPresent(saved -> footnotes.add(messages.faint("end.review", Escaper.visible(saved))));
        replay.ifPresent(again -> footnotes.add(messages.faint(
                "end.seed",
                Escaper.visible(again.flags() + " --seed " + again.seeding().seed()))));
        Optional<Versus> versus = game.scorecard().versus();
        if (results.size() > 1 || (session.screen.hasPerson() && versus.isPresent())) {
            footnotes.add(runningScore(versus));
        }
        // The review follows the result, unless it would push the result off the screen.
        List<String> all = Lists.concat(Lists.concat(result.lines(), grades), footnotes);
        boolean fits = session.screen
                .window()
                .filter(window -> window.wrap(all).size() >= window.rows())
                .isEmpty();
        session.print(fits ? result : Report.text(grades));
        session.print(fits ? Report.text(grades) : result);
        session.print(Report.text(footnotes));
    }

    private String runningScore(Optional<Versus> versus) {
        return messages.text(
                versus.equals(Optional.of(Versus.HUMAN)) ? "series.two-people" : "series.one-person",
                Collections.frequency(results, Result.WON),
                Collections.frequency(results, Result.LOST),
                Collections.frequency(results, Result.DRAWN));
    }

    private boolean wantsAnother() {
        Prompt offer = Prompt.of("again", messages.text("prompt.another")).completing(List.of("yes", "no"));
        while (true) {
            Optional<String> answer = session.ask(offer);
            if (answer.isEmpty() || NO.contains(answer.get()) || PromptCommand.isQuit(answer.get())) {
                return false;
            }
            if (YES.contains(answer.get())) {
                return true;
            }
            session.refuse(GameReason.NOT_YES_OR_NO.refuse());
        }
    }
}
