package games.yomi.console.tictactoe;

import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.console.text.Typed;
import games.yomi.game.Names;
import games.yomi.game.SearchOptions;
import games.yomi.json.JsonObject;
import games.yomi.tictactoe.BoardNotation;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeReason;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Advice;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** {@code judge} and {@code solve} for tic-tac-toe. Their input is normalised text. */
public final class TicTacToePositions {
    private TicTacToePositions() {}

    /** Judges boards, under rules that may differ from the usual ones for each board's size. */
    public static Function<String, Report> judge(UnaryOperator<TicTacToeRules> adjust, Messages messages) {
        // An empty board holds its lines, which are worth working out once for a long batch.
        Map<TicTacToeRules, TicTacToeBoard> emptyBoards = new HashMap<>();
        return text -> {
            TicTacToeRules usual = BoardNotation.rulesOf(Typed.withoutKana(text));
            TicTacToeBoard empty = emptyBoards.computeIfAbsent(usual, key -> TicTacToeBoard.empty(adjust.apply(key)));
            Outcome outcome = BoardNotation.fill(empty, text).judge();
            if (outcome instanceof Outcome.Won won) {
                return Report.of(
                        JsonObject.of("outcome", won.winner()), messages.text("judge.won", Marks.styled(won.winner())));
            }
            String name = outcome.isDecided() ? "draw" : "undecided";
            return Report.of(JsonObject.of("outcome", name), messages.text("judge." + name));
        };
    }

    /** Answers lines of moves. One solver serves them all. */
    public static BiFunction<String, SearchOptions, Report> solver(TicTacToeRules rules, Messages messages) {
        TicTacToeSolver solver = new TicTacToeSolver(rules);
        TicTacToeBoard empty = TicTacToeBoard.empty(rules);
        return (line, options) -> {
            TicTacToeBoard board = empty;
            for (String move : CellNotation.split(line)) {
                board = board.place(TicTacToeMatch.cellOf(rules, move));
            }
            if (board.judge().isDecided()) {
                throw TicTacToeReason.BOARD_FINISHED.refuse();
            }
            return report(solver.advise(board, options), board, messages);
        };
    }

    /** The move with its reason, and then the position's value. */
    static Report report(Advice advice, TicTacToeBoard board, Messages messages) {
        JsonObject json = JsonObject.of("value", advice.value())
                .with("move", advice.move())
                .with("exact", advice.exact())
                .with("reason", advice.motive());
        String move = messages.text(
                advice.exact() ? "advice.best-move" : "advice.good-move",
                Style.ACCENT.on(advice.move().toString()),
                messages.name("motive", advice.motive()));
        return Report.of(
                json, move, messages.text("advice.value." + Names.of(advice.value()), Marks.styled(board.turn())));
    }
}
