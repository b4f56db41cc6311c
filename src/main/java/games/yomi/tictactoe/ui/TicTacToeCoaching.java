package games.yomi.tictactoe.ui;

import games.yomi.game.Progress;
import games.yomi.history.Assessment;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.coach.GameReview;
import games.yomi.tictactoe.coach.GradedMove;
import games.yomi.tictactoe.coach.Quiz;
import games.yomi.tictactoe.coach.TicTacToeCoach;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Hints, reviews and practice in a game of tic-tac-toe. */
record TicTacToeCoaching(TicTacToeCoach coach, Messages messages) implements Coaching<TicTacToeGame> {
    private static final int MOST_LOSSES_MARKED = 8;

    private record CellsJson(Map<String, Value> cells) {}

    @Override
    public Hint hint(TicTacToeGame state, boolean brief) {
        TicTacToeCoach.Hint hint = coach.hint(state.board());
        Report advice = TicTacToeAnalyst.report(hint.advice(), state.board(), messages);
        Map<String, Value> cells = new LinkedHashMap<>();
        hint.cells().forEach((cell, value) -> cells.put(cell.toString(), value));
        Map<Cell, Value> marked = worthMarking(hint.cells());
        List<String> legend = new ArrayList<>();
        new TreeSet<>(marked.values()).forEach(value -> legend.add(messages.name("legend", value)));
        if (hint.cells().containsValue(Value.LOSS) && !marked.containsValue(Value.LOSS)) {
            legend.add(messages.text("legend.others-lose"));
        }
        List<String> lines = List.of(
                advice.lines().get(0),
                marked.isEmpty() ? advice.lines().get(1) : messages.faint("tictactoe.legend", messages.list(legend)));
        return new Hint(
                new Report(advice.json(), lines).with(new CellsJson(cells)).asEvent("hint"),
                BoardPicture.of(state, messages).advising(hint.advice().move(), marked));
    }

    /** The proved values, less those that would say nothing. */
    private static Map<Cell, Value> worthMarking(Map<Cell, Value> values) {
        Map<Cell, Value> marked = new HashMap<>(values);
        marked.values().removeIf(value -> value == Value.UNKNOWN);
        // Marks that are all alike say nothing, unless they set wins or losses apart from the unproved cells.
        if (Set.copyOf(values.values()).size() == 1
                || Set.copyOf(marked.values()).equals(Set.of(Value.DRAW))) {
            return Map.of();
        }
        // A board full of losses would hide the few cells that hold.
        if (marked.size() == values.size() && Collections.frequency(values.values(), Value.LOSS) > MOST_LOSSES_MARKED) {
            marked.values().removeIf(value -> value == Value.LOSS);
        }
        return marked;
    }

    @Override
    public List<String> briefReview(TicTacToeGame state, Progress progress) {
        return new MoveReviewView(messages).brief(reviewPeople(state, progress));
    }

    @Override
    public Review fullReview(TicTacToeGame state, Progress progress) {
        return new MoveReviewView(messages).full(coach.review(state, mark -> true, progress));
    }

    @Override
    public Assessment assess(TicTacToeGame state, Progress progress) {
        GameReview people = reviewPeople(state, progress);
        GameReview own = people.movesBy(Mark.of(state.seats().person()));
        List<Assessment.Mistake> mistakes = people.moves().stream()
                .filter(GradedMove::isWorthPractising)
                .map(move -> new Assessment.Mistake(
                        move.number() - 1,
                        FlawView.of(move.flaw().orElseThrow()).kind(),
                        own.moves().contains(move)))
                .toList();
        return new Assessment(own.accuracy(), own.exact(), Optional.empty(), mistakes);
    }

    @Override
    public Optional<GameSetup<?, ?>> exercise(TicTacToeGame state, int move) {
        return move >= 0 && move < state.moves().size()
                ? Optional.of(new QuizSetup(Quiz.exercise(coach, state, move), Optional.empty()))
                : Optional.empty();
    }

    private GameReview reviewPeople(TicTacToeGame state, Progress progress) {
        return coach.review(state, mark -> !state.seats().isComputer(mark.side()), progress);
    }
}
