package games.yomi.tictactoe.ui;

import games.yomi.game.Level;
import games.yomi.game.Names;
import games.yomi.game.Normaliser;
import games.yomi.game.RefusedException;
import games.yomi.game.SearchOptions;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.repl.GameModule;
import games.yomi.repl.GameRecord;
import games.yomi.repl.GameSetup;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeReason;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Advice;
import games.yomi.tictactoe.solver.Motive;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Answers questions about boards and lists of moves. */
final class TicTacToeAnalyst implements GameModule.Analyst {
    private record OutcomeJson(String outcome) {}

    private record AdviceJson(Value value, String move, boolean exact, Motive reason) {}

    private static final class SolveFlags {
        @Mixin
        @SuppressWarnings("UnusedVariable") // picocli fills it in, and the analyst reads the same object.
        final BoardFlags board;

        @Option(names = "--play", paramLabel = "o|x", descriptionKey = "mover")
        @Nullable
        Mark mover;

        SolveFlags(BoardFlags board) {
            this.board = board;
        }
    }

    @Mixin
    private final BoardFlags flags = new BoardFlags();

    private final SolveFlags solveFlags = new SolveFlags(flags);

    // A long batch asks for the same few again and again.
    private final Map<TicTacToeRules, TicTacToeBoard> emptyBoards = new HashMap<>();
    private final Map<String, Report> outcomes = new HashMap<>();
    private final Map<List<?>, Report> solved = new HashMap<>();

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
    public GameSetup<?, ?> puzzle(Level level, Seeding seeding) {
        return QuizSetup.puzzle(flags.rules(), level, seeding);
    }

    @Override
    public boolean recognises(String position) {
        return BoardNotation.isMeant(position) || CellNotation.hasCell(position);
    }

    @Override
    public boolean isMove(String word) {
        return CellNotation.isCell(word);
    }

    @Override
    public Object solveFlags() {
        return solveFlags;
    }

    @Override
    public GameRecord<TicTacToeGame, Cell> replay(List<String> position) {
        String text = Normaliser.normalise(String.join(" ", position));
        if (BoardNotation.isMeant(text)) {
            throw TicTacToeReason.NEEDS_MOVES.refuse();
        }
        TicTacToeRules rules = flags.rules();
        GameRecord<TicTacToeGame, Cell> game =
                GameRecord.start(new TicTacToeSetup(rules, new Seeding("", true), new Seats(Side.FIRST, Versus.HUMAN)));
        for (String move : CellNotation.split(text)) {
            try {
                game = game.play(CellNotation.cell(rules, move));
            } catch (RefusedException refused) {
                throw refused.reason() == TicTacToeReason.OFF_BOARD
                                && flags.size().isEmpty()
                        ? TicTacToeReason.NEEDS_SIZE.refuse(refused.arguments().toArray())
                        : refused;
            }
        }
        return game;
    }

    @Override
    public Report judge(List<String> position, Messages messages) {
        Outcome outcome = board(position).judge();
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
        String text = Normaliser.normalise(String.join(" ", position));
        boolean drawn = BoardNotation.isMeant(text);
        TicTacToeBoard board =
                drawn ? board(position) : replay(position).state().board();
        board.requireUndecided();
        Mark mover = solveFlags.mover;
        if (mover != null && mover != board.turn()) {
            if (!drawn && !text.isEmpty()) {
                throw TicTacToeReason.WRONG_TURN.refuse(Marks.plain(board.turn()));
            }
            board = board.withTurn(mover);
        }
        return advise(board, options, messages);
    }

    private Report advise(TicTacToeBoard board, SearchOptions options, Messages messages) {
        Supplier<Report> advice =
                () -> report(new TicTacToeSolver(board.rules()).advise(board, options), board, messages);
        // Only 3x3 has so few positions that all can be kept.
        return board.rules().cellCount() == TicTacToeRules.STANDARD.cellCount()
                ? solved.computeIfAbsent(
                        List.of(board.cellSet(Mark.O), board.cellSet(Mark.X), board.turn()), key -> advice.get())
                : advice.get();
    }

    private TicTacToeBoard board(List<String> position) {
        List<String> rows = BoardNotation.rows(String.join(" ", position), flags.size());
        return BoardNotation.fill(
                emptyBoards.computeIfAbsent(
                        BoardNotation.rulesOf(rows), usual -> TicTacToeBoard.empty(flags.adjust(usual))),
                rows);
    }
}
