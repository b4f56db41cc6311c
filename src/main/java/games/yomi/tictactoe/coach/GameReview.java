package games.yomi.tictactoe.coach;

import games.yomi.game.Grade;
import games.yomi.game.Lists;
import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.solver.MoveReview;
import games.yomi.tictactoe.solver.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The graded moves of one or both sides of a game, in order, and what they add up to. */
public record GameReview(List<GradedMove> moves) {
    public GameReview movesBy(Mark mark) {
        return new GameReview(
                moves.stream().filter(move -> move.review().mark() == mark).toList());
    }

    /** The mean accuracy of the moves that were not forced; empty if there is none. */
    public OptionalDouble accuracy() {
        return moves.stream()
                .map(GradedMove::review)
                .filter(review -> !review.forced())
                .mapToInt(MoveReview::accuracy)
                .average();
    }

    public boolean exact() {
        return moves.stream().allMatch(move -> move.review().exact());
    }

    /** The side that the last move leaves with a proved win. */
    public Optional<Mark> winner() {
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        MoveReview last = Lists.last(moves).review();
        return switch (last.after()) {
            case WIN -> Optional.of(last.mark());
            case LOSS -> Optional.of(last.mark().other());
            case DRAW, UNKNOWN -> Optional.empty();
        };
    }

    /** The last move that changed the result or, if none is proved to have, the worst of those that may have. */
    public Optional<GradedMove> turningPoint() {
        List<GradedMove> suspects = suspects();
        return suspects.stream()
                .filter(move -> move.review().changedResult())
                .reduce((earlier, later) -> later)
                .or(() -> new GameReview(suspects).worst());
    }

    /** The move of least accuracy, and the latest of equals. */
    public Optional<GradedMove> worst() {
        return moves.stream()
                .reduce((worst, later) ->
                        later.review().accuracy() <= worst.review().accuracy() ? later : worst);
    }

    /** The loser's moves before the loss was proved or, with no loser, all mistakes and blunders. */
    private List<GradedMove> suspects() {
        Optional<Mark> winner = winner();
        if (winner.isEmpty()) {
            return moves.stream()
                    .filter(move -> move.review().grade().compareTo(Grade.MISTAKE) >= 0)
                    .toList();
        }
        return movesBy(winner.get().other()).moves.stream()
                .filter(move -> move.review().before() != Value.LOSS)
                .toList();
    }
}
