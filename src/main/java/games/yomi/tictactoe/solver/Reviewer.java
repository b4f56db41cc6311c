package games.yomi.tictactoe.solver;

import games.yomi.game.Lists;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.solver.ForcedWins.Distance;
import games.yomi.tictactoe.solver.MoveReview.Lengths;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares a move with the best: by its value, then by the length of the game, and last by its rank. */
final class Reviewer {
    // These are small beside the analysis's budget, to keep a review about as quick as a hint.
    private static final long ALLOWANCE_FOR_DISTANCE = Analysis.NORMAL_BUDGET / 20;
    private static final long ALLOWANCE_FOR_LINE_MOVE = Analysis.NORMAL_BUDGET / 100;

    private static final int PENALTY_PER_MOVE = 15;
    private static final int MOST_FOR_MISSED_WIN_OR_BLOCK = 60;
    // A move with this share of the best move's score counts as best, because the ranking is only rough.
    private static final double SHARE_AS_GOOD = 0.85;
    // Halfway between level best, which favours its own lines, and level normal, which does not.
    private static final int OWN_LINE_WEIGHT = 2;

    // The board after one move is the board before the next, so its analysis is kept for the next review.
    // It is used only once: a review adds to its proofs, which could change a later grade.
    private final AtomicReference<@Nullable AnalysedBoard> nextBoard = new AtomicReference<>();

    /** A board with its analysis. Moves given as bits are on the normal form, and cells on the real board. */
    private record AnalysedBoard(NormalForm form, Position position, Analysis analysis, ForcedWins wins) {
        static AnalysedBoard of(TicTacToeBoard board) {
            NormalForm form = NormalForm.of(board);
            Analysis analysis = Analysis.of(form, SearchOptions.NORMAL);
            return new AnalysedBoard(form, analysis.position(), analysis, new ForcedWins(analysis.prover()));
        }

        /** The winner's moves from here on, counting this one if it is the winner's. */
        Distance distance(long move) {
            if ((move & position.wins()) != 0) {
                return new Distance(1, true);
            }
            boolean lost = analysis.value() == Value.LOSS;
            Distance rest = wins.distance(position.after(move), lost, Question.NO_HORIZON, ALLOWANCE_FOR_DISTANCE);
            return lost ? rest : new Distance(rest.moves() + 1, rest.proved());
        }

        List<Cell> playOut(Position start, boolean attackerStarts) {
            return wins.playOut(start, attackerStarts, ALLOWANCE_FOR_LINE_MOVE).stream()
                    .map(this::cellOf)
                    .toList();
        }

        /** The win that starts with this move; empty if only the book knows it, since its proof is out of reach. */
        List<Cell> winFrom(long move) {
            if ((move & position.wins()) != 0) {
                return List.of(cellOf(move));
            }
            return OpeningBook.lookUp(form).isPresent()
                    ? List.of()
                    : Lists.concat(List.of(cellOf(move)), playOut(position.after(move), false));
        }

        Cell cellOf(long move) {
            return form.board().rules().cellAt(Bitboards.first(form.toReal(move)));
        }
    }

    /** What a move is worth, and how to play out the opponent's win if it loses. */
    private record Consequence(Value value, Supplier<List<Cell>> refutation) {}

    MoveReview review(TicTacToeBoard board, Cell cell) {
        AnalysedBoard cached = nextBoard.getAndSet(null);
        AnalysedBoard current =
                cached != null && cached.form().board().equals(board) ? cached : AnalysedBoard.of(board);
        Position position = current.position();
        long bestMoves = current.analysis().bestMoves();
        long best = current.form().fromReal(Long.lowestOneBit(current.form().toReal(bestMoves)));
        long move = current.form().fromReal(1L << board.rules().indexOf(cell));
        boolean urgent = (move & position.urgentMoves()) != 0;
        boolean forced = position.emptyCount() == 1 || (urgent && position.wins() == 0 && position.threats() != 0);
        boolean advised = (move & bestMoves) != 0;

        Consequence consequence = consequence(current, move, advised);
        Value after = consequence.value();
        Value before = after == Value.WIN ? Value.WIN : current.analysis().value();
        boolean keepsWinner = before == after && (after == Value.WIN || after == Value.LOSS);
        // A win that the analysis overlooked is better than anything that it advised.
        boolean noneBetter = advised || forced || before != current.analysis().value();
        Optional<Lengths> lengths = keepsWinner && !noneBetter ? lengths(current, move, best) : Optional.empty();

        int accuracy = noneBetter
                ? MoveReview.BEST
                : lengths.map(Reviewer::byLength).orElseGet(() -> byValue(before, after, share(position, move, best)));
        accuracy = urgent ? accuracy : Math.min(accuracy, MOST_FOR_MISSED_WIN_OR_BLOCK);
        boolean isBest = accuracy == MoveReview.BEST;
        boolean proved = before != Value.UNKNOWN && after != Value.UNKNOWN;
        boolean lengthsProved =
                !keepsWinner || noneBetter || lengths.filter(Lengths::exact).isPresent();

        // If the result stays the same, a line explains the move only when the two lengths are known.
        boolean needsLine = !isBest && (!keepsWinner || lengths.isPresent());
        List<Cell> line = List.of();
        if (needsLine && after == Value.LOSS) {
            line = consequence.refutation().get();
        } else if (needsLine && before == Value.WIN) {
            line = current.winFrom(best);
        }
        return new MoveReview(
                board.turn(),
                cell,
                before,
                after,
                isBest ? cell : current.cellOf(best),
                accuracy,
                forced || (proved && lengthsProved),
                forced,
                lengths.filter(both -> both.slower() > both.quicker()),
                line);
    }

    /** An analysis spends little on low-ranked moves, so if this one is unsettled the board after it is analysed. */
    private Consequence consequence(AnalysedBoard current, long move, boolean advised) {
        current.analysis().evaluate(move);
        Value value = current.analysis().valueOf(move);
        if (value != Value.UNKNOWN || advised) {
            return new Consequence(
                    value, () -> current.playOut(current.position().after(move), true));
        }
        AnalysedBoard next = AnalysedBoard.of(current.form().board().place(current.cellOf(move)));
        Value reply = next.analysis().value();
        // A blunder must show its refutation, which the book does not hold, so a loss by the book stays unknown.
        if (reply == Value.WIN && OpeningBook.lookUp(next.form()).isEmpty()) {
            return new Consequence(Value.LOSS, () -> next.playOut(next.position(), true));
        }
        nextBoard.set(next);
        Value forMover = switch (reply) {
            case LOSS -> Value.WIN;
            case DRAW -> Value.DRAW;
            case WIN, UNKNOWN -> Value.UNKNOWN;
        };
        return new Consequence(forMover, List::of);
    }

    /** How long the win takes after this move and after the best one; empty if the search cannot compare them. */
    private static Optional<Lengths> lengths(AnalysedBoard current, long move, long best) {
        boolean won = current.analysis().value() == Value.WIN;
        Distance quicker = current.distance(won ? best : move);
        if (!quicker.proved()) {
            return Optional.empty();
        }
        Distance slower = current.distance(won ? move : best);
        return slower.proved() || slower.moves() > quicker.moves()
                ? Optional.of(new Lengths(quicker.moves(), slower.moves(), slower.proved()))
                : Optional.empty();
    }

    private static int byLength(Lengths lengths) {
        int movesLost = Math.max(0, lengths.slower() - lengths.quicker());
        return Math.max(MoveReview.LEAST_INACCURACY, MoveReview.BEST - PENALTY_PER_MOVE * movesLost);
    }

    private static int byValue(Value before, Value after, double share) {
        if (after == Value.UNKNOWN) {
            int most = switch (before) {
                case WIN -> MoveReview.LEAST_INACCURACY;
                case DRAW -> MoveReview.LEAST_GOOD;
                case LOSS, UNKNOWN -> MoveReview.BEST;
            };
            return Math.min(most, byShare(MoveReview.LEAST_MISTAKE, share));
        }
        if (after == Value.LOSS && before != Value.LOSS) {
            return MoveReview.BLUNDER;
        }
        // A move that is proved to keep the value is no mistake.
        boolean gaveUpWin = before == Value.WIN && after == Value.DRAW;
        return gaveUpWin ? MoveReview.LEAST_MISTAKE : byShare(MoveReview.LEAST_INACCURACY, share);
    }

    private static int byShare(int least, double share) {
        return share >= SHARE_AS_GOOD ? MoveReview.BEST : least + (int) ((MoveReview.BEST - least) * share);
    }

    /** The move's score in the ranking, as a share of the best move's. */
    private static double share(Position position, long move, long best) {
        Ranking ranking = position.ranking(OWN_LINE_WEIGHT);
        return ranking.score(best) == 0 ? 1 : (double) ranking.score(move) / ranking.score(best);
    }
}
