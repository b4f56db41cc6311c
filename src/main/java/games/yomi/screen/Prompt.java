package games.yomi.screen;

import games.yomi.game.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A question to the player.
 *
 * @param expects the kind of answer, as the JSON event names it
 * @param words what Tab completes
 * @param canBegin whether typing could still become a good answer; the characters that spoil it are marked
 * @param secret for a masked prompt, what reads the answer, so that two typings of it can be compared
 */
public record Prompt(
        String expects,
        String label,
        List<String> words,
        Predicate<String> canBegin,
        Optional<Function<String, ?>> secret) {
    public static Prompt of(String expects, String label) {
        return new Prompt(expects, label, List.of(), typed -> true, Optional.empty());
    }

    /** The label as it is shown. */
    public String text() {
        return Style.STRONG.on(label) + "> ";
    }

    public boolean masked() {
        return secret.isPresent();
    }

    public Prompt completing(List<String> more) {
        return new Prompt(expects, label, Lists.concat(words, more), canBegin, secret);
    }

    public Prompt checking(Predicate<String> check) {
        return new Prompt(expects, label, words, check, secret);
    }

    public Prompt masking(Function<String, ?> reader) {
        return new Prompt(expects, label, words, canBegin, Optional.of(reader));
    }
}
