package games.yomi.tictactoe.ui;

import games.yomi.game.Progress;
import games.yomi.repl.Coaching;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.coach.TicTacToeCoach;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Hints and reviews in a game of tic-tac-toe. */
record TicTacToeCoaching(TicTacToeCoach coach, Messages messages) implements Coaching<TicTacToeGame> {
    private record CellsJson(Map<String, Value> cells) {}

    @Override
    public Hint hint(TicTacToeGame state, boolean brief) {
        TicTacToeCoach.Hint hint = coach.hint(state.board());
        Report advice = TicTacToeAnalyst.report(hint.advice(), state.board(), messages);
        Map<String, Value> cells = new LinkedHashMap<>();
        hint.cells().forEach((cell, value) -> cells.put(cell.toString(), value));
        Map<Cell, Value> marked = new HashMap<>(hint.cells());
        marked.values().removeIf(value -> value == Value.UNKNOWN);
        // Marks that are all alike say nothing, unless they set wins or losses apart from the unproved cells.
        if (new HashSet<>(hint.cells().values()).size() == 1
                || Set.copyOf(marked.values()).equals(Set.of(Value.DRAW))) {
            marked.clear();
        }
        List<String> lines = new ArrayList<>(List.of(advice.lines().get(0)));
        List<String> legend = new TreeSet<>(marked.values())
                .stream().map(value -> messages.name("legend", value)).toList();
        lines.add(
                marked.isEmpty()
                        ? advice.lines().get(1)
                        : messages.faint("tictactoe.legend", String.join(", ", legend)));
        return new Hint(
                new Report(advice.json(), lines).with(new CellsJson(cells)).asEvent("hint"),
                BoardPicture.of(state, messages).advising(hint.advice().move(), marked));
    }

    @Override
    public List<String> briefReview(TicTacToeGame state, Progress progress) {
        return new MoveReviewView(messages)
                .brief(coach.review(state, mark -> !state.seats().isComputer(mark.side()), progress));
    }

    @Override
    public Review fullReview(TicTacToeGame state, Progress progress) {
        return new Review(
                new MoveReviewView(messages).full(state, coach.review(state, mark -> true, progress)), List.of());
    }
}
