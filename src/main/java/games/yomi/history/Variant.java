package games.yomi.history;

import games.yomi.screen.Messages;
import java.util.OptionalDouble;

/**
 * A game, a mode and a rule set. History and statistics are kept for each.
 *
 * @param game the game's name in flags and JSON
 * @param contest whether the person can win at all; if not, listings say nothing of winning and losing
 * @param graded whether the person makes moves that a coach can grade
 */
public record Variant(String game, String mode, Rules rules, boolean contest, boolean graded) {
    /** The modes that every game may have beside its own. Neither is saved. */
    public static final String PUZZLE = "puzzle";

    public static final String PRACTICE = "practice";

    public Variant(String game, String mode, Rules rules) {
        this(game, mode, rules, true, true);
    }

    /** A game's rules, as a record whose fields are those of the JSON. */
    public interface Rules {
        /** The rules and mode in a word or two, such as {@code classic solo}. */
        String name(String mode, Messages messages);

        /** The fewest guesses that any strategy needs on average, where that is proved. */
        default OptionalDouble optimalAverage() {
            return OptionalDouble.empty();
        }
    }

    /** The game and mode, whatever the rules. */
    public String kind() {
        return game + "." + mode;
    }

    public String name(Messages messages) {
        return rules.name(mode, messages);
    }

    public String title(Messages messages) {
        return messages.text(game + ".name") + ": " + name(messages);
    }
}
