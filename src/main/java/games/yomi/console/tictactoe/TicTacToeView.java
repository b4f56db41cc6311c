package games.yomi.console.tictactoe;

import static java.util.stream.Collectors.joining;

import games.yomi.console.MatchView;
import games.yomi.console.Players;
import games.yomi.console.screen.Picture;
import games.yomi.console.screen.Prompt;
import games.yomi.console.screen.Report;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Style;
import games.yomi.game.Lists;
import games.yomi.game.Names;
import games.yomi.game.Progress;
import games.yomi.game.Result;
import games.yomi.game.SearchOptions;
import games.yomi.game.Seats;
import games.yomi.game.Side;
import games.yomi.json.JsonObject;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.Outcome;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import games.yomi.tictactoe.solver.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** How a game of tic-tac-toe looks. */
final class TicTacToeView implements MatchView<TicTacToeGame> {
    private final TicTacToeMatch match;
    private final TicTacToeRules rules;
    private final Seats seats;
    private final Messages messages;
    private final Players players;
    private @Nullable MoveReviews reviews;

    TicTacToeView(TicTacToeMatch match, Messages messages) {
        this.match = match;
        this.rules = match.rules;
        this.seats = match.seats;
        this.messages = messages;
        this.players = new Players(seats, messages);
    }

    @Override
    public String name() {
        return messages.text("tictactoe.name");
    }

    @Override
    public String variant() {
        return messages.text("tictactoe.variant", rules.width(), rules.height(), rules.line());
    }

    @Override
    public Report introduction() {
        Mark own = Mark.of(seats.person());
        String sides = seats.hasComputer()
                ? messages.text(
                        "tictactoe.sides.computer",
                        Marks.styled(own),
                        Marks.styled(own.other()),
                        messages.name("versus", seats.versus()))
                : messages.text("tictactoe.sides.people", Marks.styled(own), Marks.styled(own.other()));
        return Report.of(
                JsonObject.of("vs", seats.versus()).with("play", own),
                Style.STRONG.on(messages.text("tictactoe.goal", rules.line())),
                sides,
                messages.text(CellNotation.isNumbered(rules) ? "tictactoe.type.numbered" : "tictactoe.type"));
    }

    @Override
    public List<String> fullRules() {
        return messages.text("tictactoe.rules", rules.line()).lines().toList();
    }

    @Override
    public Prompt prompt(TicTacToeGame state) {
        Mark mark = state.board().turn();
        List<String> cells = new ArrayList<>();
        for (Cell cell : state.board().emptyCells()) {
            cells.add(cell.toString());
        }
        return Prompt.of("cell", players.name(mark.side()) + " " + Marks.plain(mark) + " ")
                .completing(cells);
    }

    @Override
    public Picture picture(TicTacToeGame state) {
        return BoardPicture.of(state, messages);
    }

    @Override
    public List<Report> moved(TicTacToeGame before, TicTacToeGame after) {
        Mark mark = before.board().turn();
        Cell cell = Lists.last(after.moves());
        List<String> lines = before.isComputersTurn()
                ? List.of(messages.text("tictactoe.moved", Marks.styled(mark), cell))
                : List.of();
        return List.of(new Report(JsonObject.of("mark", mark).with("cell", cell), lines).asEvent("move"));
    }

    @Override
    public List<Report> undone(TicTacToeGame before, TicTacToeGame after) {
        List<Cell> cells =
                before.moves().subList(after.moves().size(), before.moves().size());
        String names = cells.stream().map(Cell::toString).collect(joining(", "));
        return List.of(Report.of(JsonObject.of("cells", cells), messages.text("tictactoe.undone", names))
                .asEvent("undo"));
    }

    @Override
    public Hint hint(TicTacToeGame state, boolean brief) {
        TicTacToeSolver solver = match.solver();
        CompletableFuture<Map<Cell, Value>> searching =
                CompletableFuture.supplyAsync(() -> solver.cellValues(state.board()));
        Report advice =
                TicTacToePositions.report(solver.advise(state.board(), SearchOptions.NORMAL), state.board(), messages);
        Map<Cell, Value> values = searching.join();
        Map<String, Object> cells = new LinkedHashMap<>();
        values.forEach((cell, value) -> cells.put(cell.toString(), value));
        List<String> lines = new ArrayList<>(List.of(advice.lines().get(0)));
        if (values.values().stream().anyMatch(value -> value != Value.UNKNOWN)) {
            lines.add(messages.faint("tictactoe.legend"));
        }
        return new Hint(
                new Report(advice.json().with("cells", new JsonObject(cells)), lines),
                BoardPicture.of(state, messages).showing(values));
    }

    @Override
    public Report ending(TicTacToeGame state, boolean hinted) {
        Result result = state.result().orElseThrow();
        JsonObject json = JsonObject.of(
                "outcome",
                seats.winner(result).map(side -> Names.of(Mark.of(side))).orElse("draw"));
        return Report.of(
                state.board().judge() instanceof Outcome.Won won ? json.with("cells", won.cells()) : json,
                players.verdict(result, state.gaveUp()));
    }

    @Override
    public Optional<String> replayFlags() {
        boolean usualLine = rules.equals(TicTacToeRules.withUsualLine(rules.width(), rules.height()));
        String board = "--size " + rules.width() + "x" + rules.height() + (usualLine ? "" : " --line " + rules.line());
        String side = seats.person() == Side.FIRST ? "" : " --play x";
        return seats.hasComputer()
                ? Optional.of(board + " --vs " + Names.of(seats.versus()) + side + " "
                        + match.seeding().flag())
                : Optional.empty();
    }

    @Override
    public List<String> briefReview(TicTacToeGame state, Progress progress) {
        return reviews().brief(state, progress);
    }

    @Override
    public List<Report> fullReview(TicTacToeGame state, Progress progress) {
        return reviews().full(state, progress);
    }

    private synchronized MoveReviews reviews() {
        if (reviews == null) {
            reviews = new MoveReviews(match.solver(), messages);
        }
        return reviews;
    }
}
