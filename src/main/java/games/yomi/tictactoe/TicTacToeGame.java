package games.yomi.tictactoe;

import games.yomi.game.GameReason;
import games.yomi.game.GameState;
import games.yomi.game.Lists;
import games.yomi.game.Result;
import games.yomi.game.Seats;
import java.util.List;
import java.util.Optional;

/** A board, with the moves that led to it and who is playing. */
public record TicTacToeGame(Seats seats, TicTacToeBoard board, List<Cell> moves, boolean gaveUp)
        implements GameState<TicTacToeGame, Cell> {
    public TicTacToeGame {
        moves = List.copyOf(moves);
    }

    public static TicTacToeGame start(TicTacToeRules rules, Seats seats) {
        return new TicTacToeGame(seats, TicTacToeBoard.empty(rules), List.of(), false);
    }

    public static TicTacToeGame of(TicTacToeRules rules, Seats seats, List<Cell> moves) {
        TicTacToeGame game = start(rules, seats);
        for (Cell cell : moves) {
            game = game.play(cell);
        }
        return game;
    }

    @Override
    public TicTacToeGame play(Cell cell) {
        return new TicTacToeGame(seats, board.place(cell), Lists.append(moves, cell), false);
    }

    /** Takes back one move; against the computer, its reply too. */
    @Override
    public TicTacToeGame undo() {
        int takenBack = seats.hasComputer() ? 2 : 1;
        if (moves.size() < takenBack) {
            throw GameReason.NOTHING_TO_UNDO.refuse();
        }
        return after(moves.size() - takenBack);
    }

    /** The game as it stood after its first moves. */
    public TicTacToeGame after(int moveCount) {
        return of(board.rules(), seats, moves.subList(0, moveCount));
    }

    @Override
    public TicTacToeGame giveUp() {
        return new TicTacToeGame(seats, board, moves, true);
    }

    @Override
    public boolean isComputersTurn() {
        return seats.isComputer(board.turn().side());
    }

    @Override
    public Optional<Result> result() {
        if (gaveUp) {
            return Optional.of(seats.resultWhenWonBy(board.turn().other().side()));
        }
        Outcome outcome = board.judge();
        if (outcome instanceof Outcome.Won won) {
            return Optional.of(seats.resultWhenWonBy(won.winner().side()));
        }
        return outcome.isDecided() ? Optional.of(Result.DRAWN) : Optional.empty();
    }
}
