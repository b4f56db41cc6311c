package games.yomi.tictactoe.coach;

import games.yomi.game.Grade;
import games.yomi.game.GradeCache;
import games.yomi.game.Progress;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Advice;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Advises on moves and grades them, for one set of rules. */
public final class TicTacToeCoach {
    /** The solver's advice, and what playing each empty cell is worth. */
    public record Hint(Advice advice, Map<Cell, Value> cells) {}

    private record Played(int number, TicTacToeBoard before, Cell cell) {}

    private final TicTacToeSolver solver;
    private final GradeCache<Played, GradedMove> grades;

    public TicTacToeCoach(TicTacToeRules rules) {
        this.solver = new TicTacToeSolver(rules);
        this.grades = new GradeCache<>(this::grade);
    }

    public Hint hint(TicTacToeBoard board) {
        CompletableFuture<Map<Cell, Value>> cells = CompletableFuture.supplyAsync(() -> solver.cellValues(board));
        return new Hint(solver.advise(board, SearchOptions.NORMAL), cells.join());
    }

    /** Grades the moves of the marks that are asked for. */
    public GameReview review(TicTacToeGame game, Predicate<Mark> wanted, Progress progress) {
        List<Played> moves = IntStream.range(0, game.moves().size())
                .mapToObj(i ->
                        new Played(i + 1, game.after(i).board(), game.moves().get(i)))
                .filter(move -> wanted.test(move.before().turn()))
                .toList();
        return new GameReview(grades.of(moves, progress));
    }

    /** Grades a move as the next one of this game. */
    GradedMove grade(TicTacToeGame game, Cell cell) {
        Played move = new Played(game.moves().size() + 1, game.board(), cell);
        return grades.of(List.of(move), Progress.NONE).get(0);
    }

    private GradedMove grade(Played move) {
        MoveReview review = solver.review(move.before(), move.cell());
        Optional<Flaw> flaw = review.grade() == Grade.BEST
                ? Optional.empty()
                : Optional.of(new FlawFinder(move.before(), review).find());
        return new GradedMove(move.number(), move.before(), review, flaw);
    }
}
