package games.yomi.repl;

import games.yomi.game.GameReason;
import games.yomi.game.Names;
import games.yomi.game.RefusedException;
import games.yomi.screen.Language;
import games.yomi.screen.Suggestions;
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
            if (command.words.contains(line)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    /** What is wrong with a line that is no move, if it looks like a command: {@code hint 2}, {@code /help} or any word. */
    static Optional<RefusedException> refusalOf(String line, List<PromptCommand> commands) {
        Optional<PromptCommand> begun = find(line.replaceFirst("^/?(\\p{L}*).*", "$1"));
        if (begun.isPresent()) {
            // A game that has notes has read this one itself.
            return begun.map(command -> command == NOTE
                    ? GameReason.commandNotHere()
                    : GameReason.mistypedCommand(line, Names.of(command)));
        }
        if (Names.find(NextStep.class, line).isPresent()) {
            return Optional.of(GameReason.commandNotHere());
        }
        if (!Character.isLetter(line.codePointAt(0))
                || line.length() == 1
                || line.chars().anyMatch(Character::isDigit)) {
            return Optional.empty();
        }
        return Optional.of(Suggestions.nearest(line, mainWords(commands, Language.EN))
                .map(meant -> GameReason.mistypedCommand(line, meant))
                .orElse(GameReason.unknownCommand(line)));
    }

    static boolean isQuit(String line) {
        return QUIT.words.contains(line);
    }

    static boolean isMenu(String line) {
        return MENU.words.contains(line);
    }

    static boolean canBeginWith(String typed) {
        return allWords().stream().anyMatch(word -> word.startsWith(typed))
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
}
