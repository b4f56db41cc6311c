package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.game.Progress;
import games.yomi.repl.Coaching;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Report;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.coach.Quiz;
import games.yomi.tictactoe.coach.Quiz.Exercise;
import games.yomi.tictactoe.coach.Quiz.Puzzle;
import games.yomi.tictactoe.solver.Advice;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;
import java.util.List;
import java.util.Map;

/** Hints and verdicts in a puzzle or a practice position. */
record QuizCoaching(Quiz start, Coaching<TicTacToeGame> ordinary, Messages messages) implements Coaching<Quiz> {
    /** A puzzle's hint comes from its solution, since an ordinary hint need not win in time. */
    @Override
    public Hint hint(Quiz state, boolean brief) {
        if (!(state instanceof Puzzle puzzle)) {
            return ordinary.hint(state.game(), brief);
        }
        TicTacToeBoard board = puzzle.game().board();
        Cell move = puzzle.solution().get(0);
        Advice advice = new TicTacToeSolver(board.rules()).adviceFor(board, move, Value.WIN);
        Report report = TicTacToeAnalyst.report(advice, board, messages);
        // That the position is won goes without saying.
        return new Hint(
                new Report(report.json(), report.lines().subList(0, 1)).asEvent("hint"),
                BoardPicture.of(puzzle.game(), messages).advising(move, Map.of()));
    }

    /** The verdict on a try, for scripts. A person reads it in the ending, where it stays on the screen. */
    @Override
    public List<Report> comment(Quiz before, Quiz after) {
        if (!(after instanceof Exercise exercise)) {
            return List.of();
        }
        Object verdict = new MoveReviewView(messages).json(exercise.verdict().orElseThrow());
        return List.of(Report.of(verdict).asEvent("grade"));
    }

    @Override
    public List<String> briefReview(Quiz state, Progress progress) {
        return List.of();
    }

    /** A puzzle's whole solution. */
    @Override
    public Review fullReview(Quiz state, Progress progress) {
        if (!(start instanceof Puzzle puzzle)) {
            return ordinary.fullReview(state.game(), progress);
        }
        Picture page = new ReviewPage(
                BoardPicture.of(puzzle.game(), messages).numbering(puzzle.solution()),
                List.of(),
                List.of(messages.text("exercise.puzzle.solution", Lists.joined(puzzle.solution(), " "))));
        return new Review(List.of(Report.text(page.lines())), List.of(page));
    }
}
