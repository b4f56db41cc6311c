package games.yomi.console;

import games.yomi.console.screen.Picture;
import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.game.Progress;
import games.yomi.game.Reason;
import java.util.List;
import java.util.Optional;

/**
 * How one game looks, to a person and to a script.
 *
 * @param <S> the game's state
 */
public interface MatchView<S> {
    /** An answer to {@code hint}, and the picture to show with it. */
    record Hint(Report report, Picture picture) {}

    /** The game's name in this language. */
    String name();

    /** The rules and mode in a word or two, such as {@code classic solo}. */
    String variant();

    default String title() {
        return name() + ": " + variant();
    }

    /** Two or three lines on the rules and what to type, and whatever a bot needs beside the rules. */
    Report introduction();

    List<String> fullRules();

    Prompt prompt(S state);

    Picture picture(S state);

    /** What a person can do about a refusal, where its message does not say. */
    default List<String> remedy(Reason reason) {
        return List.of();
    }

    /** The events of the move that led from one state to the other. */
    List<Report> moved(S before, S after);

    List<Report> undone(S before, S after);

    /** A hint, or a refusal. A brief one may hold something back for the next request. */
    Hint hint(S state, boolean brief);

    Report ending(S state, boolean hinted);

    /** The flags that start the same game again; empty if nothing in it was random. */
    Optional<String> replayFlags();

    /** A few lines on the person's moves so far. Grades are remembered, so asking early spreads the work. */
    List<String> briefReview(S state, Progress progress);

    List<Report> fullReview(S state, Progress progress);
}
