package games.yomi.tictactoe.coach;

import games.yomi.game.GameState;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.PuzzleMaker;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A position with a task for the side to move. Solving it counts as a win, and failing as a loss. */
public sealed interface Quiz extends GameState<Quiz, Cell> {
    /** The position as it stands. The person has the side that was to move at the start. */
    TicTacToeGame game();

    @Override
    default boolean isComputersTurn() {
        return !isOver() && game().isComputersTurn();
    }

    /** A puzzle from a seed, whose win may be shorter than the one asked for. */
    static Puzzle puzzle(TicTacToeRules rules, int winIn, Random random) {
        PuzzleMaker.WonPosition found = PuzzleMaker.make(rules, winIn, random);
        TicTacToeGame game = setUp(rules, found.moves());
        return new Puzzle(game, found.winIn(), Puzzle.solve(game, found.winIn()), false);
    }

    /** The position before a move, to be played again. */
    static Exercise exercise(TicTacToeCoach coach, TicTacToeGame game, int index) {
        TicTacToeGame before = setUp(game.board().rules(), game.moves().subList(0, index));
        return new Exercise(coach, before, game.moves().get(index), Optional.empty());
    }

    private static TicTacToeGame setUp(TicTacToeRules rules, List<Cell> moves) {
        Side person = moves.size() % 2 == 0 ? Side.FIRST : Side.SECOND;
        return TicTacToeGame.of(rules, new Seats(person, Versus.BEST), moves);
    }

    /**
     * Win in so many moves against the best defence.
     *
     * @param solution best play by both sides from here; after a failure, from where the person went wrong
     * @param missed whether the last move played cannot win in time
     */
    record Puzzle(TicTacToeGame game, int movesLeft, List<Cell> solution, boolean missed) implements Quiz {
        @Override
        public Puzzle play(Cell cell) {
            TicTacToeGame next = game.play(cell);
            int left = game.isComputersTurn() ? movesLeft : movesLeft - 1;
            List<Cell> rest = next.isOver() ? List.of() : solve(next, left);
            boolean misses = rest.isEmpty() && !next.result().equals(Optional.of(Result.WON));
            return new Puzzle(next, left, misses ? solution : rest, misses);
        }

        @Override
        public Puzzle giveUp() {
            return new Puzzle(game.giveUp(), movesLeft, solution, false);
        }

        @Override
        public Optional<Result> result() {
            return missed ? Optional.of(Result.LOST) : game.result();
        }

        private static List<Cell> solve(TicTacToeGame game, int movesLeft) {
            return new TicTacToeSolver(game.board().rules())
                    .forcedWin(game.board(), Mark.of(game.seats().person()), movesLeft);
        }
    }

    /**
     * One try at a better move than a mistake. A best or good move solves it.
     *
     * @param verdict the grade of the new move, or of the mistake if the person gave up
     */
    record Exercise(TicTacToeCoach coach, TicTacToeGame game, Cell mistake, Optional<GradedMove> verdict)
            implements Quiz {
        @Override
        public Exercise play(Cell cell) {
            return new Exercise(coach, game.play(cell), mistake, Optional.of(coach.grade(game, cell)));
        }

        @Override
        public Exercise giveUp() {
            return new Exercise(coach, game.giveUp(), mistake, Optional.of(coach.grade(game, mistake)));
        }

        @Override
        public Optional<Result> result() {
            return verdict.map(move -> game.gaveUp() || move.isBelowGood() ? Result.LOST : Result.WON);
        }
    }
}
