package games.yomi.history;

import games.yomi.json.Json;
import games.yomi.json.JsonObject;
import games.yomi.store.Journal;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the player has worked on: the grades of their games, the mistakes put right and the puzzles solved. */
public final class TrainingLog {
    /** A mistake that has not been put right yet. */
    public record Waiting(String id, int move) {}

    private record GradedJson(
            String graded,
            String played,
            @Nullable Double accuracy,
            boolean exact,
            @Nullable Double cost,
            @Nullable Double luck,
            Map<Integer, String> mistakes,
            List<String> byPlayerTwo) {}

    private record CorrectedJson(String corrected, int move) {}

    private record PuzzleJson(String puzzle, boolean solved) {}

    /** An ID can be used again once its file is deleted, so a grade also names the time of its game. */
    private record Graded(String played, Assessment assessment) {}

    private final Optional<Journal> journal;
    private final Map<String, Graded> grades = new HashMap<>();
    private final Set<Waiting> corrected = new HashSet<>();
    private final Map<String, Integer> puzzles = new TreeMap<>();

    /** A log of these entries. New ones are also added to the journal, if there is one. */
    public TrainingLog(List<JsonObject> entries, Optional<Journal> journal) {
        this.journal = journal;
        entries.forEach(this::take);
    }

    public synchronized Optional<Assessment> assessment(String id, Instant played) {
        return Optional.ofNullable(grades.get(id))
                .filter(graded -> graded.played.equals(played.toString()))
                .map(Graded::assessment);
    }

    /** The mistakes of one assessed game that are still to be put right. */
    public synchronized List<Waiting> waiting(String id) {
        return Stream.ofNullable(grades.get(id))
                .flatMap(graded -> graded.assessment.mistakes().stream())
                .map(mistake -> new Waiting(id, mistake.move()))
                .filter(mistake -> !corrected.contains(mistake))
                .toList();
    }

    public synchronized List<Waiting> allWaiting() {
        return grades.keySet().stream().flatMap(id -> waiting(id).stream()).toList();
    }

    /** The number solved, by game. */
    public synchronized Map<String, Integer> puzzlesSolved() {
        return new TreeMap<>(puzzles);
    }

    public void addAssessment(String id, Instant played, Assessment assessment) {
        Map<Integer, String> mistakes = new TreeMap<>();
        assessment.mistakes().forEach(mistake -> mistakes.put(mistake.move(), mistake.kind()));
        add(new GradedJson(
                id,
                played.toString(),
                assessment.accuracy().isPresent() ? assessment.accuracy().getAsDouble() : null,
                assessment.exact(),
                assessment.guesses().map(Assessment.CostAndLuck::cost).orElse(null),
                assessment.guesses().map(Assessment.CostAndLuck::luck).orElse(null),
                mistakes,
                assessment.mistakes().stream()
                        .filter(mistake -> !mistake.own())
                        .map(mistake -> String.valueOf(mistake.move()))
                        .toList()));
    }

    public void addCorrected(Waiting mistake) {
        add(new CorrectedJson(mistake.id(), mistake.move()));
    }

    public void addPuzzle(String game, boolean solved) {
        add(new PuzzleJson(game, solved));
    }

    private synchronized void add(Object entry) {
        take(new JsonObject(Json.merge(List.of(entry))));
        try {
            if (journal.isPresent()) {
                journal.get().append(entry);
            }
        } catch (IOException e) {
            // A folder that cannot be written is reported when a game is saved, and grades can be made again.
        }
    }

    private void take(JsonObject entry) {
        try {
            if (entry.has("graded")) {
                String id = entry.string("graded");
                Graded graded = new Graded(entry.string("played"), assessmentOf(entry));
                Graded earlier = grades.put(id, graded);
                if (earlier != null && !earlier.played.equals(graded.played)) {
                    corrected.removeIf(mistake -> mistake.id.equals(id));
                }
            } else if (entry.has("corrected")) {
                corrected.add(new Waiting(entry.string("corrected"), entry.integer("move")));
            } else if (entry.bool("solved")) {
                puzzles.merge(entry.string("puzzle"), 1, Integer::sum);
            }
        } catch (JsonObject.MalformedException | NumberFormatException e) {
            // An entry of a kind that only a later release knows stays in the file.
        }
    }

    private static Assessment assessmentOf(JsonObject entry) {
        JsonObject mistakes = entry.object("mistakes");
        return new Assessment(
                entry.has("accuracy") ? OptionalDouble.of(within(entry, "accuracy", 0, 100)) : OptionalDouble.empty(),
                entry.bool("exact"),
                entry.has("cost")
                        ? Optional.of(new Assessment.CostAndLuck(
                                within(entry, "cost", -1e9, 1e9), within(entry, "luck", -1e9, 1e9)))
                        : Optional.empty(),
                mistakes.fields().keySet().stream()
                        .map(move -> new Assessment.Mistake(
                                Integer.parseInt(move),
                                mistakes.string(move),
                                !entry.strings("byPlayerTwo").contains(move)))
                        .toList());
    }

    /** A figure out of range is damage, so its entry is passed over and the game is graded again. */
    private static double within(JsonObject entry, String name, double least, double most) {
        double number = entry.number(name);
        if (number < least || number > most) {
            throw new NumberFormatException(name);
        }
        return number;
    }
}
