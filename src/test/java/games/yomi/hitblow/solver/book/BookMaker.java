package games.yomi.hitblow.solver.book;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Preset;
import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.exact.Prover;
import games.yomi.hitblow.solver.packed.Choice;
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
    private static final long TABLE_BYTES = 64 << 20;

    private BookMaker() {}

    public static void main(String[] args) throws IOException {
        for (Preset preset : Preset.values()) {
            Path file = Path.of(args[0], OpeningBook.fileName(preset));
            Files.writeString(file, book(preset));
            System.out.println("Wrote " + file);
        }
    }

    static String book(Preset preset) {
        PackedRules rules = new PackedRules(preset.rules());
        Position start = Position.complete(rules, List.of());
        Prover prover = new Prover(start, new CostModel(rules), SearchOptions.of(Effort.PROVE), TABLE_BYTES);
        StringBuilder book = new StringBuilder();
        normalPositions(start).forEach((text, clues) -> {
            Choice best = prover.best(Position.complete(rules, clues));
            book.append(text + OpeningBook.ARROW + rules.unpack(best.guess()) + " " + best.total() + "\n");
        });
        return book.toString();
    }

    /** The clues of every position that belongs in the book, by their text. */
    static SortedMap<String, List<Clue>> normalPositions(Position start) {
        PackedRules rules = start.rules();
        long[] guesses = new GuessList(rules, start.secrets()).toArray();
        SortedMap<String, List<Clue>> found = new TreeMap<>();
        found.put("", List.of());
        for (int depth = 0; depth < OpeningBook.MOST_CLUES; depth++) {
            for (List<Clue> clues : new ArrayList<>(found.values())) {
                if (clues.size() == depth) {
                    addNext(Position.complete(rules, clues), guesses, found);
                }
            }
        }
        return found;
    }

    private static void addNext(Position position, long[] guesses, SortedMap<String, List<Clue>> found) {
        for (long guess : guesses) {
            for (Position next : position.after(guess)) {
                NormalForm form = NormalForm.of(position.rules().unpacked(), next.clues());
                found.put(form.text(), form.clues());
            }
        }
    }
}
