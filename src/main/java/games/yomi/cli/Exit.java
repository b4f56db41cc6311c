package games.yomi.cli;

import games.yomi.game.Reason;
import games.yomi.hitblow.solver.SolverReason;
import games.yomi.store.StoreReason;
import java.util.List;

/** Exit statuses. The JVM itself gives 143 for SIGTERM. */
final class Exit {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int INTERRUPTED = 130;

    private Exit() {}

    /** A sound request that this machine cannot meet just now has failed; any other refusal is of bad input. */
    static int of(Reason reason) {
        return List.of(SolverReason.NEEDS_MORE_MEMORY, StoreReason.GAME_IN_USE, StoreReason.UNREADABLE_FILE)
                        .contains(reason)
                ? FAILED
                : BAD_INPUT;
    }
}
