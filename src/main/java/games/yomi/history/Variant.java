package games.yomi.history;

import games.yomi.screen.Messages;
import java.util.OptionalDouble;

/**
 * A game, a mode and a rule set. History and statistics are kept for each.
 *
 * @param game the game's name in flags and JSON
 * @param contest whether the person can win at all; if not, listings say nothing of winning and losing
 */
public record Variant(String game, String mode, Rules rules, boolean contest) {
    /** A game's rules, as a record whose fields are those of the JSON. */
    public interface Rules {
        /** The rules and mode in a word or two, such as {@code classic solo}. */
        String name(String mode, Messages messages);

        /** The fewest guesses that any strategy needs on average, where that is proved. */
        default OptionalDouble optimalAverage() {
            return OptionalDouble.empty();
        }
    }

    public String name(Messages messages) {
        return rules.name(mode, messages);
    }

    public String title(Messages messages) {
        return messages.text(game + ".name") + ": " + name(messages);
    }
}
