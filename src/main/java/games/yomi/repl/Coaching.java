package games.yomi.repl;

import games.yomi.game.Progress;
import games.yomi.history.Assessment;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import java.util.List;
import java.util.Optional;

/**
 * Asks a game's coach, and has its answers put into words.
 *
 * @param <S> the game's state
 */
public interface Coaching<S> {
    /**
     * An answer to {@code hint} or {@code why}.
     *
     * @param actions any that it adds to the game, such as notes, which the picture already shows
     */
    record Hint(List<Report> events, Picture picture, List<String> actions) {
        public Hint(Report event, Picture picture) {
            this(List.of(event), picture, List.of());
        }
    }

    /**
     * A whole game's review.
     *
     * @param reports for pipes and scripts
     * @param pages for a full terminal, where arrow keys step through them; if there are none, it prints the reports
     */
    record Review(List<Report> reports, List<Picture> pages) {}

    /** A hint, or a refusal. A brief one may hold something back for the next request. */
    Hint hint(S state, boolean brief);

    /** The next thing that can be worked out, and how; or a refusal. */
    default Hint why(S state) {
        return hint(state, false);
    }

    /** What the coach says of a move or an undo without being asked. */
    default List<Report> comment(S before, S after) {
        return List.of();
    }

    /** A few lines on the person's moves so far. The coach remembers grades, so asking early spreads the work. */
    List<String> briefReview(S state, Progress progress);

    Review fullReview(S state, Progress progress);

    /** How well the person, or player 1, played; and the mistakes of everyone who is not the computer. */
    default Assessment assess(S state, Progress progress) {
        return Assessment.NONE;
    }

    /** The position before one of the assessment's mistakes, as a game that is won by putting it right. */
    default Optional<GameSetup<?, ?>> exercise(S state, int move) {
        return Optional.empty();
    }
}
