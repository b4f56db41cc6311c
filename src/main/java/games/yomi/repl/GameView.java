package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.Reason;
import games.yomi.history.Variant;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How one game looks, to a person and to a script. A view only formats: it never searches.
 *
 * @param <S> the game's state
 */
public interface GameView<S> {
    /** How to play the same game again: the flags for its rules and opponent, and the seed that was drawn. */
    record Replay(String flags, Seeding seeding) {}

    /** A few lines on the rules and what to type, for the first game of its kind, and whatever a bot needs beside the rules. */
    Report introduction();

    List<String> rules();

    default String title(Variant variant, Messages messages) {
        return variant.title(messages);
    }

    /** The commands that this game has beside those of every game. */
    default Set<PromptCommand> commands() {
        return Set.of();
    }

    /** The answer to {@code note} on its own, or a refusal. */
    default List<String> noteHelp() {
        throw GameReason.commandNotHere();
    }

    Prompt prompt(S state);

    Picture picture(S state);

    /** The events of the move that led from one state to the other. */
    List<Report> moved(S before, S after);

    default List<Report> undone(S before, S after) {
        return List.of();
    }

    /** What a person can do about a refusal, where its message does not say. */
    default List<String> remedy(Reason reason) {
        return List.of();
    }

    Report ending(S state, boolean hinted);

    /** Empty if nothing in the game was random. */
    default Optional<Replay> replay() {
        return Optional.empty();
    }
}
