package games.yomi.repl;

import games.yomi.game.GameState;
import games.yomi.screen.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The words that every game's prompt understands. */
enum PromptCommand {
    HELP("help", "ヘルプ", "?"),
    HINT("hint", "ヒント", "ひんと"),
    UNDO("undo", "待った", "まった"),
    BOARD("board", "盤面"),
    RULES("rules", "ルール"),
    GIVEUP("giveup", "降参", "こうさん", "give up"),
    QUIT("quit", "終了", "しゅうりょう", "exit");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    /** The English word, the Japanese word, and any others that mean the same. */
    PromptCommand(String... words) {
        this.words = List.of(words);
    }

    /** The command that a normalised line names. */
    static Optional<PromptCommand> find(String line) {

        for (PromptCommand command : values()) {
            if (command.words.contains(asTyped(line))) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    static boolean isQuit(String line) {
        return QUIT.words.contains(line);
    }

    static boolean canBeginWith(String typed) {
        return Stream.of(values())
                .flatMap(command -> command.words.stream())
                .anyMatch(word -> word.startsWith(asTyped(typed)));
    }

    /** The commands that work in this game. */
    static List<PromptCommand> of(GameState<?, ?> state) {
        List<PromptCommand> commands = new ArrayList<>(List.of(values()));
        if (!state.allowsUndo()) {
            commands.remove(UNDO);
        }
        return commands;
    }

    /** The words worth offering for this game. */
    static List<String> mainWords(GameState<?, ?> state, Language language) {
        List<String> main = new ArrayList<>();
        for (PromptCommand command : of(state)) {
            main.addAll(command.words.subList(0, language == Language.JA ? 2 : 1));
        }
        return main;
    }

    /** Normalising turns the long-vowel mark into a hyphen. */
    private static String asTyped(String line) {
        return line.replace('-', 'ー');
    }
}
