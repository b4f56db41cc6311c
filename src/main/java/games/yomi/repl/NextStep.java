package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.Names;
import games.yomi.screen.Columns;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Tile;
import games.yomi.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a person can do once a game is over. */
enum NextStep {
    AGAIN("again", "a", "y", "yes", "はい", "もう一度"),
    REVIEW("review", "r", "why", "振り返り", "なぜ"),
    PRACTICE("practice", "p", "practise", "練習"),
    MENU("menu", "m", "メニュー"),
    QUIT("quit", "q", "n", "no", "いいえ", "ん");

    /** The steps in a row, with one selected. Enter does nothing until an arrow key has selected one. */
    private record Buttons(int selected, Messages messages) implements Picture {
        @Override
        public List<String> lines() {
            return List.of(String.join(", ", labels(true)));
        }

        @Override
        public List<String> draw(Window room) {
            // A narrow window has no room for frames or keys.
            boolean wide = Columns.width(String.join("][ ", labels(true))) + 2 < room.columns();
            List<String> labels = labels(wide);
            List<String> buttons = new ArrayList<>();
            for (int i = 0; i < labels.size(); i++) {
                buttons.add(
                        i == selected
                                ? Tile.CURSOR.framed(">", labels.get(i), "<")
                                : Tile.BUTTON.framed(wide ? "[" : "", labels.get(i), wide ? "]" : ""));
            }
            return List.of(String.join(" ", buttons));
        }

        @Override
        public Optional<Picture> moved(int right, int down) {
            return Optional.of(
                    new Buttons(selected < 0 ? 0 : Math.floorMod(selected + right + down, values().length), messages));
        }

        @Override
        public Optional<String> picked() {
            return selected < 0
                    ? Optional.empty()
                    : Optional.of(Names.of(List.of(values()).get(selected)));
        }

        /** A name that does not begin with its key, as in Japanese, may have the key before it. */
        private List<String> labels(boolean withKeys) {
            List<String> labels = new ArrayList<>();
            for (NextStep step : values()) {
                String name = messages.name("next", step);
                String key = step.words.get(1);
                labels.add(withKeys && !name.startsWith(key) ? key + " " + name : name);
            }
            return labels;
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    /** The word, its key, and any others that mean the same. */
    NextStep(String... words) {
        this.words = List.of(words);
    }

    static NextStep ask(Dialogue dialogue, Messages messages) {
        Prompt prompt = Prompt.of("next", messages.text("prompt.next"))
                .completing(Stream.of(values()).map(Names::of).toList());
        dialogue.show(new Buttons(-1, messages), List.of());
        while (true) {
            Optional<String> line = dialogue.ask(prompt);
            for (NextStep step : values()) {
                if (line.isEmpty() ? step == QUIT : step.words.contains(line.get())) {
                    dialogue.dismiss();
                    return step;
                }
            }
            dialogue.refuse(GameReason.NOT_A_NEXT_STEP.refuse());
        }
    }
}
