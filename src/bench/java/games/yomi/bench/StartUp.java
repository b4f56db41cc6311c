package games.yomi.bench;

import games.yomi.game.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** Times the first screen and the first answer in a terminal, against a hello-world jar in the same rounds. */
final class StartUp {
    /** The least that a jar can do. */
    static final class Hello {
        public static void main(String[] args) {
            System.out.println("Hello> ");
        }

        private Hello() {}
    }

    private record Case(String name, List<String> command, String typed, String awaited) {}

    private static final int ROUNDS = 31;

    private StartUp() {}

    static void measure(Workbench bench) throws IOException {
        String hello = bench.folder.resolve("hello.jar").toString();
        String main = Hello.class.getName();
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cfe",
                        hello,
                        main,
                        "-C",
                        "target/test-classes",
                        main.replace('.', '/') + ".class");
        List<String> withoutFlags = Lists.concat(
                List.of("env", "YOMI_DATA_DIR=" + bench.folder.resolve("data")), Workbench.java("-jar", Workbench.JAR));
        List<Case> cases = List.of(
                new Case("hello world", Workbench.java("-jar", hello), "", "> "),
                new Case("menu", withoutFlags, "", "> "),
                new Case("menu, with flags", bench.yomi(""), "", "> "),
                new Case("hit and blow, first screen", bench.yomi("--game hitblow"), "", "> "),
                new Case("hit and blow, first answer", bench.yomi("--game hitblow"), "0123", "Guess 2"),
                new Case("tic-tac-toe, first screen", bench.yomi("--game tictactoe"), "", "> "),
                new Case("tic-tac-toe, first reply", bench.yomi("--game tictactoe"), "b2", "played"));
        Map<Case, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Case measured : cases) {
                try (Conversation game = new Conversation(measured.command(), true)) {
                    if (!measured.typed().isEmpty()) {
                        game.typeAhead(measured.typed());
                    }
                    times.computeIfAbsent(measured, key -> new ArrayList<>()).add(game.millisUntil(measured.awaited()));
                }
            }
        }
        double baseline = Workbench.quantile(times.get(cases.get(0)), 0.5);
        times.forEach((measured, millis) -> {
            double median = Workbench.quantile(millis, 0.5);
            System.out.printf("%-28s %4.0f ms %5.1fx%n", measured.name(), median, median / baseline);
        });
    }
}
