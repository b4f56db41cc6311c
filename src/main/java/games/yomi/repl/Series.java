package games.yomi.repl;

import games.yomi.game.GameState;
import games.yomi.game.Progress;
import games.yomi.game.Result;
import games.yomi.history.Variant;
import games.yomi.screen.Escaper;
import games.yomi.screen.Report;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Plays games one after another: so many, or for as long as a person wants another. */
public final class Series {
    private final Session session;
    private final OptionalInt games;
    private final BackgroundReview review = new BackgroundReview();
    private final GameEnding ending;
    private final Map<Result, Integer> results = new EnumMap<>(Result.class);
    private Optional<String> savedAs = Optional.empty();
    private int played;

    /** Without a number of games, a person is asked what next after each, and a script plays one. */
    public Series(Session session, OptionalInt games) {
        this.session = session;
        this.games = games;
        this.ending = new GameEnding(session, asksWhatNext());
    }

    /** Opens the main menu, and plays on from there. */
    public void playFromMenu(GameModule.Options options) {
        new MainMenu(options, session).ask().ifPresent(this::play);
    }

    /** Practises the mistakes of every saved game. A player who leaves for the menu plays on from there. */
    public void practise() {
        if (!new Practice(session).ofAllGames()) {
            backToMenu().ifPresent(this::play);
        }
    }

    public void play(GameRecord<?, ?> first) {
        Optional<GameRecord<?, ?>> next = Optional.of(first);
        while (next.isPresent()) {
            next = playAndChooseNext(next.get());
        }
    }

    /** Plays one game to its end and shows the result, or until the player leaves. */
    public <S extends GameState<S, M>, M> GameRecord<S, M> playOne(GameRecord<S, M> start) {
        return playOne(start, start.setup().coaching(session.messages()));
    }

    private <S extends GameState<S, M>, M> GameRecord<S, M> playOne(GameRecord<S, M> start, Coaching<S> coaching) {
        if (played++ > 0) {
            session.print(Report.text(""));
        }
        boolean practice = start.setup().variant().mode().equals(Variant.PRACTICE);
        boolean hasMenu = asksWhatNext() || (practice && session.hasPerson());
        GameRecord<S, M> game = new GameLoop<>(session, start, coaching, hasMenu, state -> {
                    if (session.hasPerson()) {
                        review.startAfterPrompt(progress -> {
                            ending.prepare();
                            return coaching.briefReview(state, progress);
                        });
                    }
                })
                .play();
        Optional<String> id = session.autosave.release();
        savedAs = id;
        id.ifPresent(saved -> session.context()
                .settings()
                .ifPresent(settings ->
                        settings.setLastGame(saved, game.setup().variant().kind())));
        if (game.result().isEmpty()) {
            id.ifPresent(saved -> session.print(
                    Report.commands(List.of(session.messages().command("left.saved", Escaper.visible(saved))))));
            return game;
        }
        boolean fresh = start.result().isEmpty();
        // Practice gives its own count at the end.
        if (fresh && !practice) {
            results.merge(game.result().get(), 1, Integer::sum);
        }
        if (game.setup().variant().mode().equals(Variant.PUZZLE)) {
            session.training()
                    .addPuzzle(game.setup().variant().game(), game.result().get() == Result.WON);
        }
        if (session.hasPerson()) {
            if (id.isPresent()) {
                // The grades are at hand now, and the statistics would have to make them again.
                review.runFirst(() -> session.assessment(id, () -> coaching.assess(game.state(), Progress.NONE)));
            }
            // A game that was finished earlier opens on its result alone.
            review.start(progress -> fresh ? coaching.briefReview(game.state(), progress) : List.of());
        }
        ending.show(game, fresh ? id : Optional.empty(), results, review);
        return game;
    }

    private <S extends GameState<S, M>, M> Optional<GameRecord<?, ?>> playAndChooseNext(GameRecord<S, M> start) {
        Coaching<S> coaching = start.setup().coaching(session.messages());
        GameRecord<S, M> game = playOne(start, coaching);
        if (game.result().isEmpty()) {
            return backToMenu();
        }
        if (!asksWhatNext() && played >= games.orElse(1)) {
            return Optional.empty();
        }
        Optional<String> id = savedAs;
        while (true) {
            NextStep step = asksWhatNext() ? NextStep.ask(session.dialogue, session.messages()) : NextStep.AGAIN;
            review.abandon();
            switch (step) {
                case AGAIN -> {
                    return Optional.of(GameRecord.start(game.setup().next()));
                }
                case REVIEW -> {
                    session.print(Report.text(""));
                    new ReviewPager(session).open(game, coaching, id);
                }
                case PRACTICE -> {
                    if (!new Practice(session).ofGame(game.state(), coaching, id)) {
                        return backToMenu();
                    }
                }
                case MENU -> {
                    return backToMenu();
                }
                case QUIT -> {
                    return Optional.empty();
                }
            }
        }
    }

    /** The game that the player chooses there, unless they have quit. */
    private Optional<GameRecord<?, ?>> backToMenu() {
        if (session.dialogue.hasLeft()) {
            return Optional.empty();
        }
        review.abandon();
        session.widenToAllGames();
        results.clear();
        played = 0;
        session.print(Report.text(""));
        return new MainMenu(GameModule.Options.NONE, session).ask();
    }

    private boolean asksWhatNext() {
        return games.isEmpty() && session.hasPerson();
    }
}
