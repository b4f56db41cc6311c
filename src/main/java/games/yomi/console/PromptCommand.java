package games.yomi.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The words that every game's prompt understands. */
enum PromptCommand {
    HELP("help", "?", "ヘルプ"),
    RULES("rules", "ルール"),
    BOARD("board", "盤面"),
    HINT("hint", "ヒント", "ひんと"),
    UNDO("undo", "待った", "まった"),
    GIVEUP("giveup", "give up", "降参", "こうさん"),
    QUIT("quit", "exit", "終了", "しゅうりょう");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    PromptCommand(String... words) {
        this.words = List.of(words);
    }

    /** The command that a normalised line names. */
    static Optional<PromptCommand> find(String line) {
        // Normalising turned the long-vowel mark into a hyphen.
        String word = line.replace('-', 'ー');
        for (PromptCommand command : values()) {
            if (command.words.contains(word)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    static boolean isQuit(String line) {
        return QUIT.words.contains(line);
    }

    /** The words worth offering: one for each command. */
    static List<String> mainWords() {
        List<String> main = new ArrayList<>();
        for (PromptCommand command : values()) {
            main.add(command.words.get(0));
        }
        return main;
    }
}
