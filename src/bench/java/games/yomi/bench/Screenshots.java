package games.yomi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.game.Lists;
import games.yomi.screen.Style;
import games.yomi.screen.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Plays the jar in tmux and draws its screens into {@code target/screens}, on a dark and a light theme.
 *
 * <p>Property {@code scenes} is a pattern for the scenes wanted, and {@code looks} one for names such as
 * {@code ja-40x12-plain}. Each look's scenes share one data folder, so the later ones have games to show.
 */
final class Screenshots {
    /** Each line is typed, and entered; one that begins with a capital is keys, as tmux names them. */
    private record Scene(String name, String flags, List<String> lines) {
        Scene(String name, String flags, String... lines) {
            this(name, flags, List.of(lines));
        }
    }

    private static final List<Scene> SCENES = List.of(
            new Scene("first", "--secret 4719", "0123"),
            new Scene("refused", "--secret 4719", "0123", "012"),
            new Scene("rules", "--secret 4719", "0123", "rules"),
            new Scene(
                    "notes",
                    "--secret 4719",
                    "0123",
                    "4567",
                    "0189",
                    "note 23 out",
                    "note 9 at 4",
                    "note 1 in",
                    "note 0 not 1",
                    "Right Right Down"),
            new Scene("why", "--secret 8942", "0123", "4567", "0189", "why", "why", "why"),
            new Scene("win", "--secret 4719", "0123", "4567", "0189", "4781", "4719"),
            new Scene("review", "review", "Right Right"),
            new Scene("summary", "review", "6"),
            new Scene("practice", "practice"),
            new Scene("practice-try", "practice", "2345"),
            new Scene("daily", "--daily", "0123", "giveup"),
            new Scene("calendar", "stats"),
            new Scene("colours", "--rules colours --secret GWPB", "rrgg", "bbyy", "pwrb", "note r out"),
            new Scene("duel", "--mode duel --seed a", "1234", "0123", "4567", "note 0 out"),
            new Scene(
                    "duel-over",
                    "--mode duel --vs human",
                    "1234",
                    "1234",
                    "5678",
                    "5678",
                    "5670",
                    "4321",
                    "5678",
                    "1234"),
            new Scene("lost", "--secret 4719 --tries 3", "0123", "4567", "0189", "Right Right"),
            new Scene("setter", "--mode setter", "0 1", "1 1"),
            new Scene("assist", "--mode assist", "0123 0 1", "4567 1 1"),
            new Scene("ten", "--digits 10 --seed a", "0123456789", "1032547698", "help"),
            new Scene("3x3", "--size 3 --vs best --seed a", "a1", "c3", "hint"),
            new Scene("3x3-won", "--size 3 --vs human", "b2", "b1", "a1", "c3", "a3", "a2", "c1"),
            new Scene("3x3-review", "review", "Right"),
            new Scene("3x3-practice", "practice --game tictactoe", "b3"),
            new Scene("5x5", "--size 5 --vs hard --seed a", "c3", "b2", "Right Down"),
            new Scene("8x8", "--size 8 --vs human", "d4", "e5", "e4", "d5", "c4", "f4", "hint"),
            new Scene("8x8-won", "--size 8 --line 3 --vs human", "d4", "a1", "e4", "h8", "f4"),
            new Scene("8x8-review", "review", "Right"),
            new Scene("puzzle", "puzzle --seed a", "why"),
            new Scene("puzzle-review", "puzzle --seed a", "1234", "review", "Right Right"),
            new Scene("board-puzzle", "puzzle --size 5 --seed a"),
            new Scene("board-puzzle-failed", "puzzle --size 5 --seed a", "giveup"),
            new Scene("menu", "", "Down"),
            new Scene("modes", "", "hitblow"),
            new Scene("presets", "", "hitblow", "solo"),
            new Scene("boards", "", "tictactoe", "normal"),
            new Scene("history", "history", "Down"),
            new Scene("stats", "stats --game hitblow"),
            new Scene("board-stats", "stats --game tictactoe"),
            new Scene("strategy", "strategy"));
    private static final List<Window> WINDOWS = List.of(new Window(80, 24), new Window(40, 12));
    private static final Path FOLDER = Path.of("target/screens");
    private static final long SETTLE_MILLIS = 400;

    // A server of its own for each scene, since one that is shutting down takes no new session.
    private final String server = "yomi-" + System.nanoTime();

    private Screenshots() {}

    /** The picture that the README opens with. */
    static void drawForReadme() throws Exception {
        Map<String, String> english = play("win|review|notes", Window.USUAL, "", "en");
        Map<String, String> japanese = play("3x3", Window.USUAL, "", "ja");
        List<BufferedImage> pictures = Stream.of(
                        english.get("notes"), japanese.get("3x3"), english.get("win"), english.get("review"))
                .map(screen -> ScreenPainter.DARK.paint(screen, Window.USUAL))
                .toList();
        ImageIO.write(
                ScreenPainter.sheet(pictures, 2),
                "png",
                Path.of("docs/games.png").toFile());
    }

    public static void main(String[] args) throws Exception {
        Files.createDirectories(FOLDER);
        for (String language : List.of("en", "ja")) {
            for (Window window : WINDOWS) {
                for (boolean colour : List.of(true, false)) {
                    String look =
                            language + "-" + window.columns() + "x" + window.rows() + (colour ? "-colour" : "-plain");
                    if (look.matches(System.getProperty("looks", ".*"))) {
                        draw(
                                look,
                                window,
                                play(System.getProperty("scenes", ".*"), window, colour ? "" : "NO_COLOR=1", language)
                                        .values());
                    }
                }
            }
        }
    }

    /** The last screen of each scene whose name matches. */
    private static Map<String, String> play(String names, Window window, String variables, String language)
            throws Exception {
        Path data = Files.createTempDirectory("yomi");
        String program = System.getProperty("program", "java -jar target/yomi.jar");
        Map<String, String> screens = new LinkedHashMap<>();
        for (Scene scene : SCENES) {
            if (scene.name.matches(names)) {
                screens.put(
                        scene.name,
                        new Screenshots()
                                .play(
                                        scene,
                                        window,
                                        variables + " LANG=C.UTF-8 YOMI_DATA_DIR=" + data + " " + program + " --lang "
                                                + language));
            }
        }
        return screens;
    }

    private static void draw(String look, Window window, Collection<String> screens) throws IOException {
        int across = window.columns() < Window.USUAL.columns() ? 4 : 2;
        int perSheet = across * (across + 1);
        for (int first = 0; first < screens.size(); first += perSheet) {
            for (ScreenPainter theme : List.of(ScreenPainter.DARK, ScreenPainter.LIGHT)) {
                List<BufferedImage> pictures = screens.stream()
                        .skip(first)
                        .limit(perSheet)
                        .map(screen -> theme.paint(screen, window))
                        .toList();
                Path file = FOLDER.resolve(look + (theme.equals(ScreenPainter.DARK) ? "-dark-" : "-light-")
                        + (1 + first / perSheet) + ".png");
                ImageIO.write(ScreenPainter.sheet(pictures, across), "png", file.toFile());
            }
        }
    }

    private String play(Scene scene, Window window, String program) throws Exception {
        tmux(
                "new-session",
                "-d",
                "-s",
                scene.name,
                "-x",
                String.valueOf(window.columns()),
                "-y",
                String.valueOf(window.rows()),
                "env " + program + " " + scene.flags + "; printf '$ '; sleep 60");
        try {
            String screen = settled(scene);
            for (String line : scene.lines) {
                List<String> keys =
                        Character.isUpperCase(line.charAt(0)) ? List.of(line.split(" ")) : List.of("-l", line + "\r");
                tmux(Lists.concat(List.of("send-keys", "-t", scene.name + ":"), keys)
                        .toArray(String[]::new));
                screen = settled(scene);
            }
            return screen;
        } finally {
            tmux("kill-session", "-t", scene.name + ":");
        }
    }

    /** The screen, once it has stopped changing at a prompt. */
    private String settled(Scene scene) throws Exception {
        String before = "";
        for (int tries = 0; tries < 100; tries++) {
            Thread.sleep(SETTLE_MILLIS);
            String screen = tmux("capture-pane", "-p", "-e", "-N", "-t", scene.name + ":");
            if (screen.equals(before) && Style.strip(screen).stripTrailing().matches("(?s).*[>$]")) {
                return screen;
            }
            before = screen;
        }
        throw new IllegalStateException("No prompt in scene " + scene.name + ":\n" + before);
    }

    private String tmux(String... arguments) throws IOException {
        List<String> command = Lists.concat(
                List.of(
                        "tmux",
                        "-u",
                        "-f",
                        "/dev/null",
                        "-L",
                        server,
                        "start-server",
                        ";",
                        "set",
                        "-g",
                        "status",
                        "off",
                        ";"),
                List.of(arguments));
        return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
    }
}
