package games.yomi.tictactoe.solver;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.TicTacToeRules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Effort prove, given up after about a minute of work. It uses one thread, so that it always ends the same way. */
final class BoundedProof {
    private static final long MOST_POSITIONS = 150_000_000;

    private BoundedProof() {}

    /** Every size and line but 8x8 with a line of five, smallest first. */
    static List<TicTacToeRules> boardsInReach() {
        return Boards.everyShape().stream()
                .filter(rules -> !rules.equals(new TicTacToeRules(8, 8, 5)))
                .sorted(Comparator.comparingInt(TicTacToeRules::cellCount))
                .toList();
    }

    static Optional<Analysis> of(NormalForm form) {
        SearchOptions options = new SearchOptions(Effort.PROVE, 1, (positions, total) -> {
            if (positions > MOST_POSITIONS) {
                throw new CancellationException();
            }
        });
        try {
            return Optional.of(Analysis.of(form, options));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }
}
