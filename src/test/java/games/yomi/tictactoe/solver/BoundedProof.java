package games.yomi.tictactoe.solver;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Effort prove, given up after a minute or two of work. It uses one thread, so that it always ends the same way. */
final class BoundedProof {
    private static final long MOST_POSITIONS = 150_000_000;

    private BoundedProof() {}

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
