package games.yomi.repl;

import games.yomi.screen.Language;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The words that a game's prompt understands. */
public enum PromptCommand {
    HELP("help", "ヘルプ", "?"),
    HINT("hint", "ヒント", "ひんと"),
    WHY("why", "なぜ", "why?", "理由"),
    /** The game reads this one itself, since more words follow it. */
    NOTE("note", "メモ", "めも"),
    UNDO("undo", "待った", "まった"),
    BOARD("board", "盤面"),
    RULES("rules", "ルール"),
    GIVEUP("giveup", "降参", "こうさん", "give up"),
    /** Only where a person can be asked what next. */
    MENU("menu", "メニュー"),
    QUIT("quit", "終了", "しゅうりょう", "exit");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    /** The English word, the Japanese word, and any others that mean the same. */
    PromptCommand(String... words) {
        this.words = List.of(words);
    }

    public static List<String> allWords() {
        return Stream.of(values()).flatMap(command -> command.words.stream()).toList();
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
        return allWords().stream().anyMatch(word -> word.startsWith(asTyped(typed)))
                || NOTE.words.stream().anyMatch(typed::startsWith);
    }

    /** Those that every game has, and those that this one adds. */
    static List<PromptCommand> with(Set<PromptCommand> own, boolean menu) {
        Set<PromptCommand> commands = EnumSet.of(HELP, HINT, BOARD, RULES, GIVEUP, QUIT);
        commands.addAll(own);
        if (menu) {
            commands.add(MENU);
        }
        return List.copyOf(commands);
    }

    /** The words worth offering for these commands. */
    static List<String> mainWords(List<PromptCommand> commands, Language language) {
        List<String> main = new ArrayList<>();
        for (PromptCommand command : commands) {
            main.addAll(command.words.subList(0, language == Language.JA ? 2 : 1));
        }
        return main;
    }

    /** Normalising turns the long-vowel mark into a hyphen. */
    static String asTyped(String line) {
        return line.isEmpty() || line.charAt(0) < 0x80 ? line : line.replace('-', 'ー');
    }
}
