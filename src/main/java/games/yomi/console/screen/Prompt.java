package games.yomi.console.screen;

import games.yomi.console.text.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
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
        Optional<CompletableFuture<List<String>>> news) {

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
        return new Prompt(expects, label, words, canBegin, masked, Optional.of(lines));
    }

    /** Hands the news, if any comes, to a listener on another thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // News that fails is simply not told.
    public void onNews(Consumer<List<String>> listener) {
        if (news.isPresent()) {
            news.get().thenAcceptAsync(listener);
        }
    }
}
