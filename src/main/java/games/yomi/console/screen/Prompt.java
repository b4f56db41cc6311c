package games.yomi.console.screen;

import games.yomi.console.text.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * A question to the player.
 *
 * @param expects the kind of answer, as the JSON event names it
 * @param words what Tab completes
 * @param canBegin whether typing could still become a good answer; the characters that spoil it are marked
 * @param news lines that may become ready while the player thinks
 */
public record Prompt(
        String expects,
        String label,
        List<String> words,
        Predicate<String> canBegin,
        boolean masked,
        Optional<News> news) {

    public static Prompt of(String expects, String label) {
        return new Prompt(expects, label, List.of(), typed -> true, false, Optional.empty());
    }

    /** The label as it is shown. */
    public String text() {
        return Style.STRONG.on(label) + "> ";
    }

    public Prompt completing(List<String> more) {
        List<String> all = new ArrayList<>(words);
        all.addAll(more);
        return new Prompt(expects, label, all, canBegin, masked, news);
    }

    public Prompt checking(Predicate<String> check) {
        return new Prompt(expects, label, words, check, masked, news);
    }

    public Prompt masking() {
        return new Prompt(expects, label, words, canBegin, true, news);
    }

    public Prompt awaiting(CompletableFuture<List<String>> lines) {
        return new Prompt(expects, label, words, canBegin, masked, Optional.of(new News(lines)));
    }
}
