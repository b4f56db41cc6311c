package games.yomi.repl;

import games.yomi.game.Daemons;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Result;
import games.yomi.game.Versus;
import games.yomi.history.Achievements;
import games.yomi.history.Summary;
import games.yomi.screen.Escaper;
import games.yomi.screen.Messages;
import games.yomi.screen.Numbers;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.screen.Tile;
import games.yomi.screen.Window;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Says how a game ended: the result, any records, the short review, and how to find the game again. */
final class GameEnding {
    private static final Duration UNNOTICED = Duration.ofMillis(150);
    // With no prompt to follow, a review that misses this moment is never shown.
    private static final Duration LAST_CHANCE = Duration.ofMillis(700);

    private record EndJson(
            int hints, @Nullable String seed, @Nullable String id) {}

    private final Session session;
    private final boolean promptFollows;
    private @Nullable CompletableFuture<List<Summary>> earlierGames;

    GameEnding(Session session, boolean promptFollows) {
        this.session = session;
        this.promptFollows = promptFollows;
    }

    /** How to play the same game again, and the ID that it has in the history. */
    static List<String> footnotes(GameRecord<?, ?> game, Optional<String> id, Messages messages) {
        List<String> lines = new ArrayList<>();
        id.ifPresent(saved -> lines.add(Style.FAINT.on(messages.command("end.review", Escaper.visible(saved)))));
        replay(game, messages)
                .ifPresent(again -> lines.add(Style.FAINT.on(messages.command(
                        "end.seed",
                        Escaper.visible(
                                again.flags() + " --seed " + again.seeding().seed())))));
        return lines;
    }

    /** Starts reading the earlier games, so that a new record can be told the moment it is set. */
    synchronized void prepare() {
        if (earlierGames == null && session.autosave.isOn()) {
            earlierGames = CompletableFuture.supplyAsync(
                    () -> session.archive().quiet().summaries(), task -> Daemons.start("records", task));
        }
    }

    /** The ID is present if the game has just been saved. */
    <S extends GameState<S, M>, M> void show(
            GameRecord<S, M> game, Optional<String> id, Map<Result, Integer> results, BackgroundReview review) {
        Messages messages = session.messages();
        Report result = game.setup()
                .view(messages)
                .ending(game.state(), game.hints() > 0)
                .with(new EndJson(
                        game.hints(),
                        replay(game, messages)
                                .map(again -> again.seeding().seed())
                                .orElse(null),
                        id.orElse(null)))
                .asEvent("end");
        String verdict = result.lines().get(0);
        List<String> headline = Lists.concat(
                session.dialogue
                        .window()
                        .map(window -> banner(verdict, game.result().orElseThrow(), window))
                        .orElse(List.of(verdict)),
                session.hasPerson() ? achievements(game, id) : List.of());
        List<String> details = result.lines().subList(1, result.lines().size());
        // Where a prompt follows, these wait in the review.
        List<String> footnotes = new ArrayList<>(promptFollows ? List.of() : footnotes(game, id, messages));
        Optional<Versus> versus = game.scorecard().versus();
        if (results.values().stream().mapToInt(Integer::intValue).sum() > 1) {
            footnotes.add(messages.text(
                    versus.equals(Optional.of(Versus.HUMAN)) ? "series.two-people" : "series.one-person",
                    results.getOrDefault(Result.WON, 0),
                    results.getOrDefault(Result.LOST, 0),
                    results.getOrDefault(Result.DRAWN, 0)));
        }
        // In a low window the short review would push the game out of sight, and the prompt offers the full one.
        boolean cramped = promptFollows
                && session.dialogue.window().filter(window -> !window.isRoomy()).isPresent();
        Optional<List<String>> ready = session.hasPerson() && !cramped
                ? review.within(promptFollows ? UNNOTICED : LAST_CHANCE)
                : Optional.of(List.of());
        List<String> grades = ready.orElse(List.of());
        // The details and the review follow the headline, unless they would push it off the screen.
        List<String> lines = Lists.concat(headline, details);
        if (!fits(Lists.concat(lines, footnotes))) {
            lines = Lists.concat(details, headline);
        }
        boolean gradesFit = fits(Lists.concat(Lists.concat(lines, grades), footnotes));
        session.print(new Report(result.json(), gradesFit ? Lists.concat(lines, grades) : Lists.concat(grades, lines)));
        session.print(Report.commands(footnotes));
        if (ready.isEmpty() && promptFollows) {
            review.whenReady(late -> session.print(Report.text(late)));
        }
    }

    /** Whether the lines stay in sight above the buttons and the prompt. */
    private boolean fits(List<String> lines) {
        return session.dialogue
                .window()
                .filter(window -> window.wrap(lines).size() + 3 > window.rows())
                .isEmpty();
    }

    private static Optional<GameView.Replay> replay(GameRecord<?, ?> game, Messages messages) {
        return game.setup()
                .view(messages)
                .replay()
                .filter(again -> !again.seeding().seedChosen());
    }

    private static List<String> banner(String verdict, Result result, Window window) {
        Tile tile = result == Result.WON ? Tile.WIN : Tile.BUTTON;
        List<String> banner = tile.banner(
                Style.strip(verdict),
                Math.min(window.columns(), Window.USUAL.columns()) - 1,
                result == Result.WON && window.rows() >= Window.USUAL.rows());
        return window.rows() >= Window.USUAL.rows() ? Lists.concat(List.of(""), banner) : banner;
    }

    private synchronized List<String> achievements(GameRecord<?, ?> game, Optional<String> id) {
        Messages messages = session.messages();
        List<String> lines = new ArrayList<>();
        game.scorecard()
                .guesses()
                .ifPresent(guesses -> game.setup()
                        .variant()
                        .rules()
                        .optimalAverage()
                        .ifPresent(
                                best -> lines.add(messages.text("end.beside-best", guesses, Numbers.fixed(best, 2)))));
        prepare();
        if (id.isPresent() && earlierGames != null) {
            List<Summary> earlier = earlierGames.exceptionally(unreadable -> List.of()).join().stream()
                    .filter(other -> !other.id().equals(id.get()))
                    .toList();
            Summary latest = game.summary(
                    id.get(), session.context().environment().clock().instant());
            lines.addAll(Achievements.of(latest, earlier, messages));
            earlierGames = CompletableFuture.completedFuture(Lists.concat(List.of(latest), earlier));
        }
        return lines;
    }
}
