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
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Advises on moves and grades them, for one set of rules. */
public final class TicTacToeCoach {
    /** The solver's advice, and what playing each empty cell is worth. */
    public record Hint(Advice advice, Map<Cell, Value> cells) {}

    /** A move's review, and its number from 1. */
    public record GradedMove(int number, MoveReview review) {
        public boolean lostValue() {
            return review.grade() == Grade.MISTAKE || review.grade() == Grade.BLUNDER;
        }

        public boolean isSlip() {
            return lostValue() || review.grade() == Grade.INACCURACY;
        }

        public boolean isUnproved() {
            return review.before() == Value.UNKNOWN || review.after() == Value.UNKNOWN;
        }
    }

    private record Played(int number, TicTacToeBoard before, Cell cell) {}

    private final TicTacToeSolver solver;
    private final GradeCache<Played, GradedMove> grades;

    public TicTacToeCoach(TicTacToeRules rules) {
        this.solver = new TicTacToeSolver(rules);
        this.grades =
                new GradeCache<>(move -> new GradedMove(move.number(), solver.review(move.before(), move.cell())));
    }

    public Hint hint(TicTacToeBoard board) {
        CompletableFuture<Map<Cell, Value>> cells = CompletableFuture.supplyAsync(() -> solver.cellValues(board));
        return new Hint(solver.advise(board, SearchOptions.NORMAL), cells.join());
    }

    /** Grades the moves of the marks that are asked for. */
    public List<GradedMove> review(TicTacToeGame game, Predicate<Mark> wanted, Progress progress) {
        List<Played> moves = IntStream.range(0, game.moves().size())
                .mapToObj(i ->
                        new Played(i + 1, game.after(i).board(), game.moves().get(i)))
                .filter(move -> wanted.test(move.before().turn()))
                .toList();
        return grades.of(moves, progress);
    }
}
