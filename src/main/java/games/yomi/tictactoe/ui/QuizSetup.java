package games.yomi.tictactoe.ui;

import games.yomi.game.Level;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.repl.GameView;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.coach.Quiz;
import games.yomi.tictactoe.coach.Quiz.Puzzle;
import java.util.List;
import java.util.Optional;

/** A puzzle, or a past mistake to practise. Neither is saved. */
record QuizSetup(Quiz start, Optional<Source> source) implements GameSetup<Quiz, Cell> {
    /** What a puzzle is made from. */
    record Source(Level level, Seeding seeding) {
        int winIn() {
            return switch (level) {
                case EASY -> 2;
                case NORMAL -> 3;
                case HARD, BEST -> 4;
            };
        }
    }

    static QuizSetup puzzle(TicTacToeRules rules, Level level, Seeding seeding) {
        Source source = new Source(level, seeding);
        return new QuizSetup(Quiz.puzzle(rules, source.winIn(), seeding.random("puzzle")), Optional.of(source));
    }

    @Override
    public Variant variant() {
        String mode = source.isPresent() ? Variant.PUZZLE : Variant.PRACTICE;
        return new Variant(TicTacToeModule.NAME, mode, ordinaryGame().variant().rules());
    }

    @Override
    public List<Object> toJson() {
        return List.of();
    }

    @Override
    public Cell parse(Quiz state, String line) {
        return CellNotation.cell(rules(), line);
    }

    /** Only a puzzle ever comes to the computer's turn. */
    @Override
    public Optional<ComputerPlayer<Quiz, Cell>> computer() {
        return source.map(puzzle -> state -> ((Puzzle) state).solution().get(0));
    }

    @Override
    public Scorecard scorecard(Quiz state) {
        return Scorecard.UNSAVED;
    }

    @Override
    public QuizSetup next() {
        return source.map(from -> puzzle(rules(), from.level(), from.seeding().next()))
                .orElse(this);
    }

    @Override
    public GameView<Quiz> view(Messages messages) {
        return new QuizView(this, ordinaryGame().view(messages), messages);
    }

    @Override
    public Coaching<Quiz> coaching(Messages messages) {
        return new QuizCoaching(start, ordinaryGame().coaching(messages), messages);
    }

    TicTacToeRules rules() {
        return start.game().board().rules();
    }

    /** A game on the same board, which lends its rules, moves and hints. Its seed is never used. */
    private TicTacToeSetup ordinaryGame() {
        return new TicTacToeSetup(rules(), new Seeding("", true), start.game().seats());
    }
}
