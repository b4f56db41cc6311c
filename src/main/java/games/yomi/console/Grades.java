package games.yomi.console;

import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Grade;
import games.yomi.game.Progress;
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
public final class Grades<M, G> {
    private final Function<M, G> grader;
    private final Map<M, G> known = new ConcurrentHashMap<>();

    public Grades(Function<M, G> grader) {
        this.grader = grader;
    }

    public static String name(Grade grade, Messages messages) {
        Style style = switch (grade) {
            case BEST, GOOD -> Style.GOOD;
            case INACCURACY -> Style.CONTRAST;
            case MISTAKE, BLUNDER -> Style.BAD;
            case UNKNOWN -> Style.FAINT;
        };
        return style.on(messages.name("grade", grade));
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
