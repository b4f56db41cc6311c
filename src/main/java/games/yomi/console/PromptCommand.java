package games.yomi.console;

import games.yomi.console.text.Language;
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

    /** The commands that work in this match. */
    static List<PromptCommand> of(Match<?> match) {
        List<PromptCommand> commands = new ArrayList<>(List.of(values()));
        if (!match.allowsUndo()) {
            commands.remove(UNDO);
        }
        return commands;
    }

    /** The words worth offering for this match. */
    static List<String> mainWords(Match<?> match, Language language) {
        List<String> main = new ArrayList<>();
        for (PromptCommand command : of(match)) {
            main.addAll(command.words.subList(0, language == Language.JA ? 2 : 1));
        }
        return main;
    }

    /** Normalising turns the long-vowel mark into a hyphen. */
    private static String asTyped(String line) {
        return line.replace('-', 'ー');
    }
}
