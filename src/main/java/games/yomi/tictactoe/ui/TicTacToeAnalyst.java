package games.yomi.tictactoe.ui;

import games.yomi.game.Level;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.SearchOptions;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeReason;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Advice;
import games.yomi.tictactoe.solver.Motive;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;

/** {@code judge} and {@code solve} for tic-tac-toe. */
final class TicTacToeAnalyst implements GameModule.Analyst {
    private record OutcomeJson(String outcome) {}

    private record AdviceJson(Value value, String move, boolean exact, Motive reason) {}

    @Mixin
    private final BoardFlags flags = new BoardFlags();

    // A long batch asks for the same few again and again.
    private final Map<TicTacToeRules, TicTacToeBoard> emptyBoards = new HashMap<>();
    private final Map<String, Report> outcomes = new HashMap<>();

    @Override
    public GameSetup<?, ?> puzzle(Level level, Seeding seeding) {
        return ExerciseSetup.puzzle(flags.rules(), level, seeding);
    }

    /** The move with its reason, and then the position's value. */
    static Report report(Advice advice, TicTacToeBoard board, Messages messages) {
        return Report.of(
                new AdviceJson(advice.value(), advice.move().toString(), advice.exact(), advice.motive()),
                messages.text(
                        advice.exact() ? "advice.best-move" : "advice.good-move",
                        Style.ACCENT.on(advice.move().toString()),
                        messages.name("motive", advice.motive())),
                messages.text("advice.value." + Names.of(advice.value()), Marks.styled(board.turn())));
    }

    @Override
    public Report judge(List<String> position, Messages messages) {
        String text = Normaliser.withoutKana(Normaliser.normalise(String.join(" ", position)));
        TicTacToeBoard empty = emptyBoards.computeIfAbsent(
                BoardNotation.rulesOf(text), usual -> TicTacToeBoard.empty(flags.adjust(usual)));
        Outcome outcome = BoardNotation.fill(empty, text).judge();
        if (outcome instanceof Outcome.Won won) {
            return outcomes.computeIfAbsent(
                    Names.of(won.winner()),
                    name -> Report.of(new OutcomeJson(name), messages.text("judge.won", Marks.styled(won.winner()))));
        }
        return outcomes.computeIfAbsent(
                outcome.isDecided() ? "draw" : "undecided",
                name -> Report.of(new OutcomeJson(name), messages.text("judge." + name)));
    }

    @Override
    public Report solve(List<String> position, SearchOptions options, Messages messages) {
        TicTacToeRules rules = flags.rules();
        TicTacToeBoard board = TicTacToeBoard.empty(rules);
        for (String move : CellNotation.split(Normaliser.normalise(String.join(" ", position)))) {
            board = board.place(CellNotation.cell(rules, move));
        }
        if (board.judge().isDecided()) {
            throw TicTacToeReason.BOARD_FINISHED.refuse();
        }
        return report(new TicTacToeSolver(rules).advise(board, options), board, messages);
    }
}
