package games.yomi.screen;

import games.yomi.game.GameReason;
import games.yomi.game.Lists;
import games.yomi.game.Normaliser;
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
 * @param secret present if the answer is hidden as it is typed
 */
public record Prompt(
        String expects, String label, List<String> words, Predicate<String> canBegin, Optional<Secret> secret) {
    /**
     * How to confirm a hidden answer.
     *
     * @param reader parses it, so that two spellings of one secret compare as equal
     */
    public record Secret(String labelAgain, Function<String, ?> reader) {}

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

    public Prompt masking(String labelAgain, Function<String, ?> reader) {
        return new Prompt(expects, label, words, canBegin, Optional.of(new Secret(labelAgain, reader)));
    }

    /**
     * The answer, normalised, or a refusal; empty at the end of input. A person types a hidden secret twice, since a
     * slip in it would spoil the whole game unseen.
     */
    public Optional<String> askOn(Screen screen, Predicate<String> isCommand) {
        Optional<String> answer = screen.ask(this).map(Normaliser::normalise);
        if (secret.isEmpty() || !screen.hasPerson() || answer.orElse("").isEmpty() || isCommand.test(answer.get())) {
            return answer;
        }
        Function<String, ?> reader = secret.get().reader;
        Object first = reader.apply(answer.get());
        Optional<String> again = screen.ask(new Prompt(expects, secret.get().labelAgain, words, canBegin, secret))
                .map(Normaliser::normalise);
        if (again.isPresent()
                && !isCommand.test(again.get())
                && !reader.apply(again.get()).equals(first)) {
            throw GameReason.SECRETS_DIFFER.refuse();
        }
        return again;
    }
}
