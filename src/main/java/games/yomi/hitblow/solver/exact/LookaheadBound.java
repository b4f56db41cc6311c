package games.yomi.hitblow.solver.exact;

import games.yomi.hitblow.solver.estimate.CostModel;
import games.yomi.hitblow.solver.packed.Position;

/** A lower bound on a total, from looking one move ahead. For a few dozen secrets it is seldom far from exact. */
public final class LookaheadBound {
    private final SearchSpace space;
    private final GuessBounds bounds;

    public LookaheadBound(Position start, CostModel model) {
        WorkMeter meter = new WorkMeter();
        space = new SearchSpace(start, model);
        bounds = new GuessBounds(space, new GroupCeilings(space, meter), new PartCounter(space, meter));
    }

    /** The bound for a position that follows from the start. */
    public int of(Position position) {
        return position.size() <= 2
                ? 2 * position.size() - 1
                : bounds.countParts(space.setOf(position), Integer.MAX_VALUE);
    }
}
