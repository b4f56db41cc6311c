package games.yomi;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Random;
import java.util.ResourceBundle;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses YOMI = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("games.yomi");

    private static final List<String> TOP_DOWN = Stream.of(
                    "cli",
                    "hitblow.ui",
                    "tictactoe.ui",
                    "repl",
                    "history",
                    "command",
                    "screen.terminal",
                    "screen",
                    "store",
                    "json",
                    "hitblow.coach..",
                    "tictactoe.coach..",
                    "hitblow.solver..",
                    "tictactoe.solver..",
                    "hitblow",
                    "tictactoe",
                    "game")
            .map(name -> "games.yomi." + name)
            .toList();

    private static final String[] PURE = TOP_DOWN.subList(TOP_DOWN.indexOf("games.yomi.json") + 1, TOP_DOWN.size())
            .toArray(String[]::new);

    @Test
    void importsPointDown() {
        for (int layer = 1; layer < TOP_DOWN.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(TOP_DOWN.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(TOP_DOWN.subList(0, layer).toArray(String[]::new))
                    .check(YOMI);
        }
        slices().matching("games.yomi.(**)").should().beFreeOfCycles().check(YOMI);
    }

    @Test
    void onlyTheLauncherKnowsBothGames() {
        for (String game : List.of("..hitblow..", "..tictactoe..")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(game, "games.yomi.cli")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game)
                    .check(YOMI);
        }
    }

    @Test
    void rulesAndSolversArePure() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..",
                        "java.time..",
                        "java.security..",
                        "org.jline..",
                        "picocli..",
                        "com.fasterxml..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(
                        ThreadLocalRandom.class, ResourceBundle.class, java.io.File.class, java.io.PrintStream.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .check(YOMI);
    }

    @Test
    void onlyWhatDeclaresFlagsUsesPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackages("games.yomi.cli", "games.yomi.command", "games.yomi.*.ui")
                .should()
                .dependOnClassesThat(resideInAPackage("picocli.."))
                .check(YOMI);
    }
}
