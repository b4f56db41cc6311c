package games.yomi.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers the grade of each move, since a review is asked for again as a game grows.
 *
 * @param <M> a move, with the position that it was made in
 * @param <G> its grade
 */
public final class GradeCache<M, G> {
    private final Function<M, G> grader;
    private final Map<M, G> known = new ConcurrentHashMap<>();

    public GradeCache(Function<M, G> grader) {
        this.grader = grader;
    }

    public List<G> of(List<M> moves, Progress progress) {
        List<G> grades = new ArrayList<>();
        for (M move : moves) {
            progress.report(grades.size(), moves.size());
            grades.add(known.computeIfAbsent(move, grader));
        }
        return grades;
    }
}
