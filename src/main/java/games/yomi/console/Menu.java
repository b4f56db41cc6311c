package games.yomi.console;

import games.yomi.console.screen.Prompt;
import games.yomi.console.text.InputReason;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.Lists;
import games.yomi.game.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A question with numbered choices, each of which may lead to another menu. */
public record Menu(String title, List<Choice> choices) {
    /**
     * One answer.
     *
     * @param word what can be typed instead of its number
     * @param effect what choosing it does, once the last menu is answered
     */
    public record Choice(String word, String name, String remark, Runnable effect, Optional<Supplier<Menu>> next) {
        /** A choice whose label is a name, perhaps followed by a bar and a remark. */
        public static Choice of(String word, String label, Runnable effect) {
            int bar = label.indexOf('|');
            return new Choice(
                    word,
                    bar < 0 ? label : label.substring(0, bar),
                    bar < 0 ? "" : label.substring(bar + 1),
                    effect,
                    Optional.empty());
        }

        public Choice then(Supplier<Menu> menu) {
            return new Choice(word, name, remark, effect, Optional.of(menu));
        }
    }

    private static final List<String> BACK = List.of("back", "undo", "0", "戻る", "もどる");

    /** Asks until a last choice is made, then runs the effects of all the choices. False if the player left. */
    public boolean run(Sitting sitting) {
        List<Choice> path = List.of();
        while (path.isEmpty() || Lists.last(path).next().isPresent()) {
            Menu menu = path.isEmpty()
                    ? this
                    : Lists.last(path).next().orElseThrow().get();
            sitting.screen().show(new MenuPicture(menu, 0, sitting.messages(), !path.isEmpty()));
            Optional<String> line = sitting.ask(menu.prompt(sitting.messages()));
            if (line.isEmpty() || PromptCommand.isQuit(line.get())) {
                sitting.screen().dismiss();
                return false;
            }
            if (BACK.contains(line.get())) {
                path = Lists.dropLast(path, Math.min(1, path.size()));
            } else {
                try {
                    path = Lists.append(path, menu.find(line.get()));
                } catch (RefusedException refused) {
                    sitting.refuse(refused);
                }
            }
        }
        sitting.screen().dismiss();
        path.forEach(choice -> choice.effect().run());
        return true;
    }

    private Prompt prompt(Messages messages) {
        return Prompt.of("choice", messages.text("prompt.menu", choices.size())).completing(words());
    }

    private List<String> words() {
        List<String> words = new ArrayList<>(List.of("back", "quit"));
        for (Choice choice : choices) {
            words.add(choice.word());
        }
        return words;
    }

    private Choice find(String line) {
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            if (List.of(String.valueOf(i + 1), choice.word(), Typed.normalise(choice.name()))
                    .contains(line)) {
                return choice;
            }
        }
        throw Typed.nearest(line, words())
                .map(InputReason.UNKNOWN_COMMAND::refuse)
                .orElse(InputReason.NOT_A_CHOICE.refuse(choices.size()));
    }
}
