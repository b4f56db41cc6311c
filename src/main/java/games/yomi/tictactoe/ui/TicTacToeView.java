package games.yomi.tictactoe.ui;

import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.game.Versus;
import games.yomi.history.Variant;
import games.yomi.repl.GameView;
import games.yomi.repl.Players;
import games.yomi.repl.PromptCommand;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.screen.Picture;
import games.yomi.screen.Prompt;
import games.yomi.screen.Report;
import games.yomi.screen.Style;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a game of tic-tac-toe looks. */
record TicTacToeView(TicTacToeRules boardRules, Seeding seeding, Players players, Messages messages)
        implements GameView<TicTacToeGame> {
    private record StartJson(Versus vs, Mark play) {}

    private record MoveJson(String event, Mark mark, String cell) {}

    private record UndoJson(String event, List<String> cells) {}

    private record EndJson(String outcome, @Nullable List<String> cells) {}

    @Override
    public Report introduction() {
        Seats seats = players.seats();
        Mark own = Mark.of(seats.person());
        String sides = messages.text(
                seats.hasComputer() ? "tictactoe.sides.computer" : "tictactoe.sides.people",
                Marks.styled(own),
                Marks.styled(own.other()),
                messages.name("versus", seats.versus()));
        return Report.of(
                new StartJson(seats.versus(), own),
                Style.STRONG.on(messages.text("tictactoe.goal", boardRules.line())),
                sides,
                messages.text(CellNotation.isNumbered(boardRules) ? "tictactoe.type.numbered" : "tictactoe.type"));
    }

    @Override
    public List<String> rules() {
        return messages.lines("tictactoe.rules", boardRules.line());
    }

    @Override
    public String title(Variant variant, Messages messages) {
        return messages.text(
                "list",
                variant.title(messages),
                messages.name("versus", players.seats().versus()));
    }

    @Override
    public Set<PromptCommand> commands() {
        return Set.of(PromptCommand.UNDO);
    }

    @Override
    public Prompt prompt(TicTacToeGame state) {
        Mark mark = state.board().turn();
        return Prompt.of("cell", players.name(mark.side()) + " " + Marks.plain(mark) + " ")
                .completing(Lists.texts(state.board().emptyCells()));
    }

    @Override
    public Picture picture(TicTacToeGame state) {
        return BoardPicture.of(state, messages);
    }

    @Override
    public List<Report> moved(TicTacToeGame before, TicTacToeGame after) {
        Mark mark = before.board().turn();
        Cell cell = Lists.last(after.moves());
        List<String> lines =
                before.isComputersTurn() ? messages.lines("tictactoe.moved", Marks.styled(mark), cell) : List.of();
        return List.of(Report.of(new MoveJson("move", mark, cell.toString()), lines));
    }

    @Override
    public List<Report> undone(TicTacToeGame before, TicTacToeGame after) {
        List<String> cells = Lists.texts(
                before.moves().subList(after.moves().size(), before.moves().size()));
        return List.of(
                Report.of(new UndoJson("undo", cells), messages.text("tictactoe.undone", String.join(", ", cells))));
    }

    @Override
    public Report ending(TicTacToeGame state, boolean hinted) {
        Result result = state.result().orElseThrow();
        String outcome = state.seats()
                .winner(result)
                .map(side -> Names.of(Mark.of(side)))
                .orElse("draw");
        List<String> line = state.board().judge() instanceof Outcome.Won won ? Lists.texts(won.cells()) : null;
        return Report.of(new EndJson(outcome, line), players.verdict(result, state.gaveUp()));
    }

    @Override
    public Optional<Replay> replay() {
        Seats seats = players.seats();
        boolean usualLine = boardRules.equals(TicTacToeRules.withUsualLine(boardRules.width(), boardRules.height()));
        String flags = "--size " + boardRules.width() + "x" + boardRules.height()
                + (usualLine ? "" : " --line " + boardRules.line()) + " --vs " + Names.of(seats.versus())
                + (seats.person() == Side.FIRST ? "" : " --play x");
        return seats.hasComputer() ? Optional.of(new Replay(flags, seeding)) : Optional.empty();
    }
}
