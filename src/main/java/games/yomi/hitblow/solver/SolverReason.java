package games.yomi.hitblow.solver;

import games.yomi.game.Reason;

/** Why the solver refuses a job. */
enum SolverReason implements Reason {
    /** Its arguments are the megabytes needed and the megabytes available. */
    NEEDS_MORE_MEMORY;

    @Override
    public boolean isFailure() {
        return true;
    }
}
