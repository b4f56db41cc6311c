package games.yomi.console;

import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.screen.Screen;
import games.yomi.console.text.InputReason;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.GameState;
import games.yomi.game.Result;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** Plays games one after another: so many, or for as long as a person wants another. */
public final class Series {
    private static final List<String> YES = List.of("y", "yes", "はい");
    private static final List<String> NO = List.of("n", "no", "いいえ", "ん");

    private static final Duration UNNOTICED = Duration.ofMillis(150);
    // With no offer to follow, a review that misses this moment is never shown.
    private static final Duration LAST_CHANCE = Duration.ofMillis(700);

    private final Sitting sitting;
    private final Screen screen;
    private final Messages messages;
    private final OptionalInt games;
    private final Coach coach = new Coach();
    private final Map<Result, Integer> results = new EnumMap<>(Result.class);
    private boolean rehearsed;

    /** Without a number of games, a person is offered another after each, and a script plays one. */
    public Series(Sitting sitting, OptionalInt games) {
        this.sitting = sitting;
        this.screen = sitting.screen();
        this.messages = sitting.messages();
        this.games = games;
    }

    public <S extends GameState<S>> void play(Playthrough<S> first) {
        Optional<Playthrough<S>> game = Optional.of(first);
        for (int number = 1; game.isPresent(); number++) {
            game = playOne(game.get(), number).map(Playthrough::start);
        }
    }

    /** Plays a game, and returns the match that follows it, if any does. */
    private <S extends GameState<S>> Optional<Match<S>> playOne(Playthrough<S> start, int number) {
        MatchView<S> view = start.match().view(messages);
        Playthrough<S> game = new GameLoop<>(sitting, start, view, state -> prepare(start.match(), view, state)).play();
        Optional<String> id = sitting.autosave().id();
        sitting.autosave().release();
        if (game.result().isEmpty()) {
            id.ifPresent(saved -> say(messages.text("left.saved", Typed.visible(saved))));
            return Optional.empty();
        }
        results.merge(game.result().get(), 1, Integer::sum);
        Optional<CompletableFuture<List<String>>> lateReview = conclude(game, view, id, number);
        if (games.isPresent() || !screen.hasPerson()) {
            return number < games.orElse(1) ? afterGap(game.match().next()) : Optional.empty();
        }
        Prompt offer = Prompt.of("again", messages.text("prompt.another"));
        return wantsAnother(lateReview.map(offer::awaiting).orElse(offer))
                ? afterGap(game.match().rematch())
                : Optional.empty();
    }

    /** Puts the time in which the player thinks to use. */
    @SuppressWarnings("FutureReturnValueIgnored") // Only the grades that the view remembers are wanted.
    private <S extends GameState<S>> void prepare(Match<S> match, MatchView<S> view, S state) {
        if (rehearsed) {
            review(view, state);
        } else {
            rehearsed = true;
            Rehearsal.start(match, messages);
        }
    }

    private <S> CompletableFuture<List<String>> review(MatchView<S> view, S state) {
        return screen.hasPerson()
                ? coach.review(progress -> view.briefReview(state, progress))
                : CompletableFuture.completedFuture(List.of());
    }

    /** Shows the result and the review. A review that is not ready is returned instead, to be shown when it is. */
    private <S extends GameState<S>> Optional<CompletableFuture<List<String>>> conclude(
            Playthrough<S> game, MatchView<S> view, Optional<String> id, int number) {
        Ending ending = Ending.of(game, view, id, messages);
        if (number > 1 || (screen.hasPerson() && game.match().seats().isPresent())) {
            ending = ending.withFootnote(runningScore(game.match()));
        }
        CompletableFuture<List<String>> review = review(view, game.state());
        Optional<List<String>> ready = Coach.within(games.isPresent() ? LAST_CHANCE : UNNOTICED, review);
        ending.show(screen, ready.orElse(List.of()));
        return ready.isPresent() ? Optional.empty() : Optional.of(review);
    }

    private String runningScore(Match<?> match) {
        boolean twoPeople = match.seats().filter(seats -> !seats.hasComputer()).isPresent();
        return messages.text(
                twoPeople ? "series.two-people" : "series.one-person",
                results.getOrDefault(Result.WON, 0),
                results.getOrDefault(Result.LOST, 0),
                results.getOrDefault(Result.DRAWN, 0));
    }

    private boolean wantsAnother(Prompt offer) {
        while (true) {
            Optional<String> answer = sitting.ask(offer.completing(List.of("yes", "no")));
            if (answer.isEmpty() || NO.contains(answer.get()) || PromptCommand.isQuit(answer.get())) {
                return false;
            }
            if (YES.contains(answer.get())) {
                return true;
            }
            sitting.refuse(InputReason.NOT_YES_OR_NO.refuse());
        }
    }

    private <T> Optional<T> afterGap(T next) {
        say("");
        return Optional.of(next);
    }

    private void say(String line) {
        screen.print(Report.text(List.of(line)));
    }
}
