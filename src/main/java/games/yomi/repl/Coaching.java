package games.yomi.repl;

import games.yomi.game.Progress;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import java.util.List;

/**
 * Asks a game's coach, and has its answers put into words.
 *
 * @param <S> the game's state
 */
public interface Coaching<S> {
    /** An answer to {@code hint}, and the picture to show with it. */
    record Hint(Report report, Picture picture) {}

    /** A hint, or a refusal. A brief one may hold something back for the next request. */
    Hint hint(S state, boolean brief);

    /** A few lines on the person's moves so far. The coach remembers grades, so asking early spreads the work. */
    List<String> briefReview(S state, Progress progress);

    List<Report> fullReview(S state, Progress progress);
}
