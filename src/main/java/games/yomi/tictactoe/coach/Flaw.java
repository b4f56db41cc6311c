package games.yomi.tictactoe.coach;

import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.solver.MoveReview.Lengths;
import java.util.List;
import java.util.Optional;

/** The main reason why a move was worse than the best, in terms that a player can check on the board. */
public sealed interface Flaw {
    /** A move that threatens to complete a line in two or more cells. Every forced win ends with one. */
    record Fork(Cell cell, List<Cell> threats) {}

    /** The best move would have completed a line. */
    record MissedWin() implements Flaw {}

    record MissedBlock(Cell threat) implements Flaw {}

    /** The opponent can fork at once. If {@code byBlocking}, it does so by blocking this move's threat. */
    record AllowedFork(Fork fork, boolean byBlocking) implements Flaw {}

    record AllowedForcedWin(Cell first, Fork fork) implements Flaw {}

    record MissedFork(Fork fork) implements Flaw {}

    /** The best move would have forced a win. Its fork is unknown if the win comes from the book. */
    record MissedForcedWin(Optional<Fork> fork) implements Flaw {}

    record SlowerWin(Lengths lengths) implements Flaw {}

    record QuickerLoss(Lengths lengths, Fork fork) implements Flaw {}

    /** The best move is proved to hold the draw, and this one is not. */
    record UnprovedDraw() implements Flaw {}

    /** The best move would have blocked a line with so many of the opponent's marks. */
    record IgnoredLine(int marks) implements Flaw {}

    /** The best move would have put so many of the mover's marks on one open line. */
    record UnbuiltLine(int marks) implements Flaw {}

    /** How many lines that can still be completed pass through the move, and through the best one. */
    record FewerLines(int played, int best) implements Flaw {}

    /** The best move lies on no more open lines than this one, but they hold more marks. */
    record EmptierLines() implements Flaw {}
}
