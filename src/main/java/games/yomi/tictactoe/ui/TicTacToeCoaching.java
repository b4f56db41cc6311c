package games.yomi.tictactoe.ui;

import games.yomi.game.Progress;
import games.yomi.repl.Coaching;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.coach.TicTacToeCoach;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hints and reviews in a game of tic-tac-toe. */
record TicTacToeCoaching(TicTacToeCoach coach, Messages messages) implements Coaching<TicTacToeGame> {
    private record CellsJson(Map<String, Value> cells) {}

    @Override
    public Hint hint(TicTacToeGame state, boolean brief) {
        TicTacToeCoach.Hint hint = coach.hint(state.board());
        Report advice = TicTacToeAnalyst.report(hint.advice(), state.board(), messages);
        Map<String, Value> cells = new LinkedHashMap<>();
        hint.cells().forEach((cell, value) -> cells.put(cell.toString(), value));
        List<String> lines = new ArrayList<>(List.of(advice.lines().get(0)));
        if (cells.values().stream().anyMatch(value -> value != Value.UNKNOWN)) {
            lines.add(messages.faint("tictactoe.legend"));
        }
        return new Hint(
                new Report(advice.json(), lines).with(new CellsJson(cells)),
                BoardPicture.of(state, messages).showing(hint.cells()));
    }

    @Override
    public List<String> briefReview(TicTacToeGame state, Progress progress) {
        return new MoveReviewView(messages)
                .brief(coach.review(state, mark -> !state.seats().isComputer(mark.side()), progress));
    }

    @Override
    public List<Report> fullReview(TicTacToeGame state, Progress progress) {
        return new MoveReviewView(messages).full(state, coach.review(state, mark -> true, progress));
    }
}
