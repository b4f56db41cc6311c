package games.yomi.screen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import games.yomi.game.Reason;
import games.yomi.hitblow.ui.HitBlowModule;
import games.yomi.tictactoe.ui.TicTacToeModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final List<Class<?>> OWNERS = List.of(HitBlowModule.class, TicTacToeModule.class);

    @ParameterizedTest
    @ValueSource(strings = {"messages", "help"})
    void bothLanguagesHaveEveryMessageWithTheSameArguments(String name) {
        ResourceBundle english = bundle(name, Language.EN);
        ResourceBundle japanese = bundle(name, Language.JA);
        assertThat(japanese.keySet()).isEqualTo(english.keySet());
        for (String key : english.keySet()) {
            // A deduction's clauses are offered more arguments than they need, and each grammar takes its own.
            if (!key.startsWith("deduction.")) {
                assertThat(placeholders(japanese.getString(key)))
                        .as(key)
                        .isEqualTo(placeholders(english.getString(key)));
            }
        }
    }

    @Test
    void everyReasonHasAMessageAndEveryRefusalMessageAReason() {
        List<String> keys = new ClassFileImporter()
                .importPackages("games.yomi").stream()
                        .filter(type -> !type.getPackageName().equals("games.yomi.nim"))
                        .filter(type -> type.isEnum() && type.isAssignableTo(Reason.class))
                        .flatMap(type -> Stream.of(type.reflect().getEnumConstants()))
                        .map(reason -> "refused." + ((Reason) reason).code())
                        .toList();
        assertThat(bundle("messages", Language.EN).keySet())
                .filteredOn(key -> key.startsWith("refused."))
                .containsExactlyInAnyOrderElementsOf(keys);
    }

    @Test
    void everyKeyInTheSourceExists() throws IOException {
        Set<String> known = bundle("messages", Language.EN).keySet();
        String prefixes = known.stream()
                .filter(key -> key.contains("."))
                .map(key -> key.substring(0, key.indexOf('.')))
                .distinct()
                .collect(joining("|"));
        Pattern key = Pattern.compile("\"((?:" + prefixes + ")\\.[a-z.-]*[a-z])\"");
        List<String> used = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                key.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }
        assertThat(used)
                .hasSizeGreaterThan(100)
                .allMatch(name ->
                        known.contains(name) || known.stream().anyMatch(longer -> longer.startsWith(name + ".")));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void noCharacterHasAnAmbiguousWidth(Language language) {
        ResourceBundle messages = bundle("messages", language);
        for (String key : messages.keySet()) {
            assertThat(messages.getString(key)).as(key).matches("[\\n -~✕、-〿ぁ-ヿ一-鿿]*");
        }
    }

    private static Set<String> placeholders(String message) {
        return Pattern.compile("\\{\\d")
                .matcher(message)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyMessageIsAPatternThatLosesNoApostrophe(Language language) {
        ResourceBundle messages = bundle("messages", language);
        for (String key : messages.keySet()) {
            assertThat(messages.getString(key).replace("''", "")).as(key).doesNotContain("'");
            assertThat(new Messages(language, OWNERS, "yomi").text(key, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2))
                    .as(key)
                    .doesNotContain("{", "}");
        }
    }

    private static ResourceBundle bundle(String name, Language language) {
        return new Messages(language, OWNERS, "yomi")
                .bundle(name.equals("help") ? new String[] {name} : new String[] {"messages", "refusals", "coaching"});
    }
}
