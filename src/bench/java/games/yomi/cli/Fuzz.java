package games.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.yomi.command.Command;
import games.yomi.game.Lists;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.hitblow.Alphabet;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.ClueNotation;
import games.yomi.hitblow.HitBlowNotation;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Note;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.Repeats;
import games.yomi.hitblow.Score;
import games.yomi.hitblow.ScoreNotation;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Targets for the Jazzer fuzzer, which finds them by name. The manual's page on positions says how to run them. */
public final class Fuzz {
    private Fuzz() {}

    /** Each notation either refuses a line, or gives something that it reads back the same from its plainest form. */
    public static final class Notations {
        private static final List<String> ALPHABETS = List.of("0123456789", "RGBYPW", "HBEAT", "ABCDEF12");

        private Notations() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            String typed = new String(bytes, UTF_8);
            String line = Normaliser.normalise(typed);
            for (String symbols : ALPHABETS) {
                mayRefuse(() -> clues(new Alphabet(symbols), line));
            }
            mayRefuse(() -> {
                Score score = ScoreNotation.score(line);
                require(ScoreNotation.score(score.toString()).equals(score));
            });
            mayRefuse(() -> {
                Note note = Note.parse(Preset.CLASSIC.rules(), line);
                require(Note.parse(Preset.CLASSIC.rules(), Normaliser.normalise(note.toString()))
                        .equals(note));
            });
            mayRefuse(() -> HitBlowNotation.pair(line).forEach(HitBlowNotation::symbols));
            mayRefuse(() -> CellNotation.split(line).forEach(move -> CellNotation.cell(TicTacToeRules.STANDARD, move)));
            mayRefuse(() -> {
                List<String> rows = BoardNotation.rows(typed, Optional.empty());
                TicTacToeBoard board = BoardNotation.fill(TicTacToeBoard.empty(BoardNotation.rulesOf(rows)), rows);
                // No cross may be lost.
                require(Long.bitCount(board.cellSet(Mark.X))
                        >= line.chars().filter(c -> c == 'x').count());
            });
        }

        private static void clues(Alphabet alphabet, String line) {
            int digits = ClueNotation.codeLength(alphabet, line).orElse(4);
            HitBlowRules rules = new HitBlowRules(digits, alphabet, Repeats.GUESS_ONLY, 0, false);
            List<Clue> clues = ClueNotation.clues(rules, line);
            require(ClueNotation.clues(rules, Normaliser.normalise(Lists.joined(clues, " ")))
                    .equals(clues));
        }

        private static void mayRefuse(Runnable reading) {
            try {
                reading.run();
            } catch (RefusedException refused) {
                // Refusing is always allowed.
            }
        }
    }

    /** Lines at a prompt or in a batch, which the first byte chooses. */
    public static final class Input {
        private static final List<String> COMMANDS = List.of(
                "--digits 2 --seed a",
                "--digits 2 --mode setter",
                "--digits 2 --mode assist",
                "--digits 2 --mode duel",
                "--alphabet HBEAT --digits 2 --mode assist",
                "--size 3 --vs human",
                "judge -",
                "solve --digits 2 -",
                "solve --size 3 -",
                "explain --digits 2 -");

        private Input() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            if (bytes.length > 0) {
                String command = COMMANDS.get(Math.floorMod(bytes[0], COMMANDS.size()));
                survives(
                        command.endsWith("-") ? command : command + " --no-save",
                        Arrays.copyOfRange(bytes, 1, bytes.length));
            }
        }
    }

    /** A saved game and the training log, with a zero byte between them. */
    public static final class SavedFiles {
        private SavedFiles() {}

        public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
            String[] files = (new String(bytes, UTF_8) + "\0").split("\0", -1);
            Path data = new Yomi(HOME).data();
            Files.writeString(Files.createDirectories(data.resolve("finished")).resolve("game.json"), files[0]);
            Files.writeString(data.resolve("training.jsonl"), files[1]);
            for (String command : List.of("history", "stats", "practice --no-save", "resume --no-save game")) {
                survives(command, "giveup\n".getBytes(UTF_8));
            }
        }
    }

    private static final Path HOME = Path.of("target", "fuzz-home");

    private static void survives(String command, byte[] input) {
        Run run = new Yomi(HOME).run(command, input);
        if (run.status() == Command.FAILED || (run.out() + run.err()).contains("\033")) {
            throw new AssertionError(command + ": " + run.err());
        }
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new AssertionError("Misread");
        }
    }
}
