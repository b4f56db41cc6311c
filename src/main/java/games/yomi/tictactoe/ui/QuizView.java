package games.yomi.tictactoe.ui;

import games.yomi.game.Level;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Result;
import games.yomi.history.Variant;
import games.yomi.repl.GameView;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.coach.GradedMove;
import games.yomi.tictactoe.coach.Quiz;
import games.yomi.tictactoe.coach.Quiz.Exercise;
import games.yomi.tictactoe.coach.Quiz.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a puzzle or a practice position looks. The prompt states the task, so that it is always in sight. */
record QuizView(QuizSetup setup, GameView<TicTacToeGame> ordinary, Messages messages) implements GameView<Quiz> {
    private record StartJson(Mark play, List<String> moves) {}

    private record PuzzleJson(Level level, int winIn) {}

    private record ExerciseJson(String mistake) {}

    private record EndJson(String outcome, @Nullable List<String> solution) {}

    @Override
    public Report introduction() {
        TicTacToeGame game = setup.start().game();
        Report start = Report.of(
                new StartJson(game.board().turn(), Lists.texts(game.moves())),
                messages.text(
                        "exercise." + setup.variant().mode() + ".task",
                        Marks.styled(game.board().turn()),
                        setup.rules().line()));
        return start.with(
                setup.start() instanceof Puzzle puzzle
                        ? new PuzzleJson(setup.source().orElseThrow().level(), puzzle.movesLeft())
                        : new ExerciseJson(((Exercise) setup.start()).mistake().toString()));
    }

    @Override
    public List<String> rules() {
        return ordinary.rules();
    }

    @Override
    public String title(Variant variant, Messages messages) {
        if (setup.start() instanceof Puzzle puzzle) {
            boolean shorter = puzzle.movesLeft() < setup.source().orElseThrow().winIn();
            String key = shorter ? "exercise.puzzle.title.shorter" : "exercise.puzzle.title";
            return messages.text(key, variant.name(messages), puzzle.movesLeft());
        }
        return messages.text("exercise.practice.title", variant.name(messages));
    }

    @Override
    public Prompt prompt(Quiz state) {
        String mark = Marks.plain(state.game().board().turn());
        String task = state instanceof Puzzle puzzle
                ? messages.text("exercise.puzzle.prompt", mark, puzzle.movesLeft())
                : messages.text("exercise.practice.prompt", mark, ((Exercise) state).mistake());
        return Prompt.of("cell", task).completing(ordinary.prompt(state.game()).words());
    }

    @Override
    public Picture picture(Quiz state) {
        TicTacToeGame game = state.game();
        if (state instanceof Exercise exercise && exercise.verdict().isPresent()) {
            return new MoveReviewView(messages).picture(exercise.verdict().get());
        }
        if (state instanceof Puzzle puzzle && isFailed(puzzle)) {
            return BoardPicture.of(puzzle.missed() ? game.after(game.moves().size() - 1) : game, messages)
                    .numbering(puzzle.solution());
        }
        return ordinary.picture(game);
    }

    @Override
    public List<Report> moved(Quiz before, Quiz after) {
        return ordinary.moved(before.game(), after.game());
    }

    @Override
    public Report ending(Quiz state, boolean hinted) {
        String outcome = isFailed(state) ? "failed" : "solved";
        List<String> lines = new ArrayList<>();
        lines.add((isFailed(state) ? Style.STRONG : Style.GOOD).on(messages.text("exercise." + outcome)));
        List<String> solution = null;
        if (state instanceof Exercise exercise) {
            MoveReviewView view = new MoveReviewView(messages);
            GradedMove verdict = exercise.verdict().orElseThrow();
            lines.addAll(Lists.concat(view.describe(verdict), view.legend(verdict.review())));
        } else if (state instanceof Puzzle puzzle && isFailed(puzzle)) {
            solution = Lists.texts(puzzle.solution());
            if (puzzle.missed()) {
                Cell tried = Lists.last(puzzle.game().moves());
                lines.add(messages.text("exercise.puzzle.missed", tried, puzzle.movesLeft() + 1));
            }
            lines.add(messages.text("exercise.puzzle.solution", String.join(" ", solution)));
        }
        return Report.of(new EndJson(outcome, solution), lines);
    }

    @Override
    public Optional<Replay> replay() {
        TicTacToeRules rules = setup.rules();
        return setup.source()
                .map(source -> new Replay(
                        "puzzle --size " + rules.width() + "x" + rules.height() + " --line " + rules.line()
                                + " --level " + Names.of(source.level()),
                        source.seeding()));
    }

    private static boolean isFailed(Quiz state) {
        return state.result().equals(Optional.of(Result.LOST));
    }
}
