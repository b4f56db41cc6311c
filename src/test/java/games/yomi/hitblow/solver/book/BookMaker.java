package games.yomi.hitblow.solver.book;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.exact.Prover;
import games.yomi.hitblow.solver.packed.ChosenGuess;
import games.yomi.hitblow.solver.packed.GuessList;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Proves every preset's opening book and writes it into the folder given as the only argument. */
public final class BookMaker {
    private static final long TABLE_BYTES = 256 << 20;
    /** Lines for a deadline or the hard rule stop here. Most later positions can be proved when asked. */
    private static final int MOST_CLUES_OF_VARIANTS = 1;

    private final PackedRules rules;
    private final Prover prover;

    private BookMaker(HitBlowRules unpacked) {
        rules = new PackedRules(unpacked);
        Position start = Position.complete(rules, List.of());
        prover = new Prover(start, new CostModel(rules), SearchOptions.of(Effort.PROVE), TABLE_BYTES);
    }

    public static void main(String[] args) throws IOException {
        for (Preset preset : Preset.distinct()) {
            Path file = Path.of(args[0], OpeningBook.fileName(preset));
            Files.writeString(file, book(preset));
            System.out.println("Wrote " + file);
        }
    }

    static String book(Preset preset) {
        HitBlowRules rules = preset.rules();
        return new BookMaker(rules).lines(OpeningBook.MOST_CLUES)
                + new BookMaker(rules.withHardRule()).lines(MOST_CLUES_OF_VARIANTS);
    }

    private String lines(int mostClues) {
        StringBuilder lines = new StringBuilder();
        for (List<Clue> clues : normalPositions(mostClues).values()) {
            Position position = Position.complete(rules, clues);
            int longest = longestGame(position);
            lines.append(line(position, longest));
            // The last try needs no book, and from the longest game on the line above holds.
            for (int tries = 2; tries < longest && clues.size() <= MOST_CLUES_OF_VARIANTS; tries++) {
                lines.append(line(position.withTriesLeft(tries), tries));
            }
        }
        return lines.toString();
    }

    private String line(Position position, int longest) {
        ChosenGuess best = prover.best(position);
        return OpeningBook.head(position, NormalForm.of(rules.unpacked(), position.clues()))
                + rules.unpack(best.guess()) + " " + best.total() + " " + longest
                + (best.missed() > 0 ? " " + best.missed() : "") + "\n";
    }

    private int longestGame(Position position) {
        if (position.size() <= 2) {
            return position.size();
        }
        List<Position> next = position.after(prover.best(position).guess());
        return 1 + next.stream().mapToInt(this::longestGame).max().orElseThrow();
    }

    /** The clues of every position that belongs in the book, by their text. */
    private SortedMap<String, List<Clue>> normalPositions(int mostClues) {
        long[] guesses = new GuessList(Position.complete(rules, List.of())).toArray();
        SortedMap<String, List<Clue>> found = new TreeMap<>();
        found.put("", List.of());
        for (int depth = 0; depth < mostClues; depth++) {
            for (List<Clue> clues : new ArrayList<>(found.values())) {
                if (clues.size() == depth) {
                    addNext(Position.complete(rules, clues), guesses, found);
                }
            }
        }
        return found;
    }

    private void addNext(Position position, long[] guesses, SortedMap<String, List<Clue>> found) {
        for (long guess : guesses) {
            for (Position next : position.after(guess)) {
                NormalForm form = NormalForm.of(rules.unpacked(), next.clues());
                found.put(form.text(), form.clues());
            }
        }
    }
}
