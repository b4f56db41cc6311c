package games.yomi.tictactoe.ui;

import games.yomi.game.Seats;
import games.yomi.history.Scorecard;
import games.yomi.history.Variant;
import games.yomi.repl.Coaching;
import games.yomi.repl.GameSetup;
import games.yomi.repl.GameView;
import games.yomi.repl.Players;
import games.yomi.repl.Seeding;
import games.yomi.screen.Messages;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.CellNotation;
import games.yomi.tictactoe.TicTacToeGame;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.coach.TicTacToeCoach;
import games.yomi.tictactoe.solver.Opponent;
import java.util.List;
import java.util.Optional;

/** A game of tic-tac-toe, against a person or the computer. */
record TicTacToeSetup(TicTacToeRules rules, Seeding seeding, Seats seats) implements GameSetup<TicTacToeGame, Cell> {
    private record RulesJson(int width, int height, int line) implements Variant.Rules {
        @Override
        public String name(String mode, Messages messages) {
            return messages.text("tictactoe.variant", width, height, line);
        }
    }

    @Override
    public Variant variant() {
        return new Variant(TicTacToeModule.NAME, "versus", new RulesJson(rules.width(), rules.height(), rules.line()));
    }

    @Override
    public List<Object> toJson() {
        return List.of(seeding, Players.toJson(seats));
    }

    @Override
    public TicTacToeGame start() {
        return TicTacToeGame.start(rules, seats);
    }

    @Override
    public Cell parse(TicTacToeGame state, String line) {
        return CellNotation.cell(rules, line);
    }

    @Override
    public Optional<ComputerPlayer<TicTacToeGame, Cell>> computer() {
        return seats.versus()
                .level()
                .map(Opponent::new)
                .map(opponent -> state -> opponent.move(
                        state.board(), seeding.random("move " + state.moves().size())));
    }

    @Override
    public Scorecard scorecard(TicTacToeGame state) {
        return Scorecard.of(seeding.seedChosen(), state.moves()).against(seats.versus());
    }

    @Override
    public TicTacToeSetup next() {
        return new TicTacToeSetup(rules, seeding.next(), seats.swapped());
    }

    @Override
    public TicTacToeSetup fresh() {
        return new TicTacToeSetup(rules, Seeding.of(Optional.empty()), seats);
    }

    @Override
    public GameView<TicTacToeGame> view(Messages messages) {
        return new TicTacToeView(rules, seeding, new Players(seats, messages), messages);
    }

    @Override
    public Coaching<TicTacToeGame> coaching(Messages messages) {
        return new TicTacToeCoaching(new TicTacToeCoach(rules), messages);
    }
}
