package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.screen.Messages;
import games.yomi.screen.Prompt;
import games.yomi.screen.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A question with numbered answers, each of which gives a result or leads to another menu.
 *
 * @param <T> the result
 */
public record Menu<T>(String title, List<Item<T>> items) {
    private static final List<String> BACK = List.of("back", "undo", "0", "戻る", "もどる");

    /**
     * One answer. It has either a result or a next menu, and neither is made until it is chosen.
     *
     * @param word what can be typed instead of its number
     * @param label a name, perhaps followed by a bar and a remark
     */
    public record Item<T>(String word, String label, Supplier<Optional<T>> result, Optional<Supplier<Menu<T>>> next) {
        public static <T> Item<T> giving(String word, String label, Supplier<T> result) {
            return new Item<>(word, label, () -> Optional.of(result.get()), Optional.empty());
        }

        public static <T> Item<T> opening(String word, String label, Supplier<Menu<T>> next) {
            return new Item<>(word, label, Optional::empty, Optional.of(next));
        }

        /** An answer that only shows something, after which the menu asks again. */
        public static <T> Item<T> showing(String word, String label, Runnable show) {
            return new Item<>(
                    word,
                    label,
                    () -> {
                        show.run();
                        return Optional.empty();
                    },
                    Optional.empty());
        }

        String name() {
            return label.contains("|") ? label.substring(0, label.indexOf('|')) : label;
        }

        String remark() {
            return label.substring(Math.min(label.length(), name().length() + 1));
        }
    }

    /** A menu of enum constants that each lead on to another. The key names its title, and begins the keys of its labels. */
    public static <E extends Enum<E>, T> Menu<T> of(
            Messages messages, String key, List<E> options, Function<E, Menu<T>> next) {
        return new Menu<>(
                messages.text(key),
                options.stream()
                        .map(option ->
                                Item.opening(Names.of(option), messages.name(key, option), () -> next.apply(option)))
                        .toList());
    }

    /** A menu of enum constants that each give a result. */
    public static <E extends Enum<E>, T> Menu<T> last(
            Messages messages, String key, List<E> options, Function<E, T> result) {
        return new Menu<>(
                messages.text(key),
                options.stream()
                        .map(option ->
                                Item.giving(Names.of(option), messages.name(key, option), () -> result.apply(option)))
                        .toList());
    }

    /** Asks until there is a result; empty if the player left. The first menu is made anew whenever it may have changed. */
    static <T> Optional<T> ask(Supplier<Menu<T>> first, boolean mayGoBack, Session session) {
        List<Menu<T>> path = List.of(first.get());
        while (!path.isEmpty() && !session.dialogue.hasLeft()) {
            Menu<T> menu = Lists.last(path);
            boolean canGoBack = mayGoBack || path.size() > 1;
            session.dialogue.show(new MenuPicture(menu, 0, session.messages(), canGoBack), List.of());
            String line = session.dialogue.ask(menu.prompt(session.messages())).orElse("back");
            try {
                if (BACK.contains(line)) {
                    path = Lists.dropLast(path, canGoBack ? 1 : 0);
                    continue;
                }
                Item<T> item = menu.find(line);
                if (item.next().isPresent()) {
                    path = Lists.append(path, item.next().get().get());
                    continue;
                }
                session.dialogue.dismiss();
                Optional<T> result = item.result().get();
                if (result.isPresent()) {
                    return result;
                }
                path = List.of(first.get());
            } catch (RefusedException refused) {
                session.autosave.release();
                session.dialogue.refuse(refused);
            }
        }
        session.dialogue.dismiss();
        return Optional.empty();
    }

    private Prompt prompt(Messages messages) {
        return Prompt.of("choice", messages.text("prompt.menu", items.size())).completing(words());
    }

    private List<String> words() {
        return Lists.concat(
                List.of("back", "quit"), items.stream().map(Item::word).toList());
    }

    private Item<T> find(String line) {
        for (int i = 0; i < items.size(); i++) {
            Item<T> item = items.get(i);
            if (List.of(String.valueOf(i + 1), item.word(), Normaliser.normalise(item.name()))
                    .contains(line)) {
                return item;
            }
        }
        throw Suggestions.nearest(line, words())
                .map(meant -> GameReason.mistypedCommand(line, meant))
                .orElse(GameReason.NOT_A_CHOICE.refuse(items.size()));
    }
}
