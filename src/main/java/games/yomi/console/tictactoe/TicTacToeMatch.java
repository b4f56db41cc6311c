package games.yomi.console.tictactoe;

import games.yomi.console.Match;
import games.yomi.console.MatchView;
import games.yomi.console.SavedSeats;
import games.yomi.console.Seeding;
import games.yomi.console.Standing;
import games.yomi.console.text.Messages;
import games.yomi.console.text.Typed;
import games.yomi.game.Seats;
import games.yomi.json.JsonObject;
import games.yomi.store.SavedGame;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.Opponent;
import games.yomi.tictactoe.solver.TicTacToeSolver;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A game of tic-tac-toe, against a person or the computer. */
public final class TicTacToeMatch implements Match<TicTacToeGame> {
    public static final String GAME = "tictactoe";

    final TicTacToeRules rules;
    final Seats seats;
    private final Seeding seeding;
    private @Nullable TicTacToeSolver solver;

    public TicTacToeMatch(TicTacToeRules rules, Seeding seeding, Seats seats) {
        this.rules = rules;
        this.seeding = seeding;
        this.seats = seats;
    }

    public static Match<?> restore(SavedGame saved) {
        JsonObject json = saved.rules();
        TicTacToeRules rules = new TicTacToeRules(json.integer("width"), json.integer("height"), json.integer("line"));
        return new TicTacToeMatch(rules, Seeding.restore(saved.setup()), SavedSeats.restore(saved.setup()));
    }

    /** The cell that normalised text names. With a Japanese input method on, the keys a and e give あ and え. */
    static Cell cellOf(TicTacToeRules rules, String text) {
        String latin = text.length() > 1 && Character.isDigit(text.charAt(1))
                ? text.replace('あ', 'a').replace('え', 'e')
                : text;
        return CellNotation.cell(rules, Typed.withoutKana(latin));
    }

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public JsonObject rules() {
        return JsonObject.of("width", rules.width())
                .with("height", rules.height())
                .with("line", rules.line());
    }

    @Override
    public String mode() {
        return "versus";
    }

    @Override
    public JsonObject setup() {
        return seeding.toJson().with(SavedSeats.toJson(seats));
    }

    @Override
    public Seeding seeding() {
        return seeding;
    }

    @Override
    public Optional<Seats> seats() {
        return Optional.of(seats);
    }

    @Override
    public TicTacToeGame start() {
        return TicTacToeGame.start(rules, seats);
    }

    @Override
    public String parseMove(TicTacToeGame state, String line) {
        return cellOf(rules, line).toString();
    }

    @Override
    public String computerMove(TicTacToeGame state) {
        Random random = seeding.seed().random("move " + state.moves().size());
        return new Opponent(solver(), seats.versus().level())
                .move(state.board(), random)
                .toString();
    }

    @Override
    public String sampleMove() {
        return "a1";
    }

    @Override
    public boolean allowsUndo() {
        return true;
    }

    @Override
    public TicTacToeMatch next() {
        return new TicTacToeMatch(rules, seeding.next(), seats.swapped());
    }

    @Override
    public Standing standing() {
        return Standing.of(seats, seeding);
    }

    @Override
    public MatchView<TicTacToeGame> view(Messages messages) {
        return new TicTacToeView(this, messages);
    }

    /** Made on first use: the first screen does not need it, and nor does replaying a saved game. */
    synchronized TicTacToeSolver solver() {
        if (solver == null) {
            solver = new TicTacToeSolver(rules);
        }
        return solver;
    }
}
