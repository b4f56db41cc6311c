package games.yomi.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each {@code console} example in the manual and compares what it prints. */
class DocsIT {
    private static final Pattern SOURCE_FILE = Pattern.compile("(?s)```java\n(// (\\w+\\.java)\n.*?)```");
    private static final Pattern SESSION = Pattern.compile("(?s)```console\n(.*?)```");
    // A slow machine may show a progress bar.
    private static final Pattern PROGRESS = Pattern.compile("(?m)^(\\[#* *] \\d+%|Searching.*)\n");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#]+)");

    @TempDir
    Path home;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }

    static List<Path> pagesWithExamples() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : pages()) {
            if (SESSION.matcher(Files.readString(page)).find()) {
                pages.add(page);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void examplesPrintWhatThePageShows(Path page) throws Exception {
        String text = Files.readString(page);
        Files.copy(
                Path.of("target/yomi.jar"),
                Files.createDirectory(home.resolve("target")).resolve("yomi.jar"));
        for (Matcher file = SOURCE_FILE.matcher(text); file.find(); ) {
            Files.writeString(home.resolve(file.group(2)), file.group(1));
        }
        for (Matcher session = SESSION.matcher(text); session.find(); ) {
            for (String example : session.group(1).substring("$ ".length()).split("(?m)^\\$ ", -1)) {
                String command = example.substring(0, example.indexOf('\n'));
                assertThat(PROGRESS.matcher(
                                        Jar.run(home, "exec 2>&1; " + command).out())
                                .replaceAll("")
                                .stripTrailing())
                        .as(command)
                        .isEqualTo(example.substring(command.length() + 1).stripTrailing());
            }
        }
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                assertThat(page.resolveSibling(link.group(1))).exists();
            }
        }
    }
}
