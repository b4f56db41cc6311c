package games.yomi.screen;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.jline.utils.Levenshtein;

/** Guesses what a mistyped word was meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** The nearest of the words, if one is near enough. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        int allowed = typed.length() <= 4 ? 1 : 2;
        return words.stream()
                .filter(word ->
                        (typed.length() > 2 && word.startsWith(typed)) || Levenshtein.distance(typed, word) <= allowed)
                .min(Comparator.comparingInt(word -> Levenshtein.distance(typed, word)));
    }
}
