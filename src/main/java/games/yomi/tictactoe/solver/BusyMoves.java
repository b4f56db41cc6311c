package games.yomi.tictactoe.solver;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The attacks that some thread is refuting, so that the others can turn to different ones. */
final class BusyMoves {
    // Deeper proofs are too short to be worth dividing.
    private static final int DEEPEST = 8;

    private final Set<Long> claimed = ConcurrentHashMap.newKeySet();
    private boolean shared;

    /** Starts keeping claims. A thread on its own needs none. */
    void share() {
        shared = true;
    }

    /** Picks the most promising attack that nobody has claimed, or else joins in on the most promising of all. */
    long claim(Node node, long moves) {
        if (appliesTo(node)) {
            long untried = moves;
            while (untried != 0) {
                long move = node.pick(untried, node.attack);
                if (claimed.add(node.key(true) + move)) {
                    return move;
                }
                untried &= ~move;
            }
        }
        return node.pick(moves, node.attack);
    }

    void release(Node node, long move) {
        if (appliesTo(node)) {
            claimed.remove(node.key(true) + move);
        }
    }

    private boolean appliesTo(Node node) {
        return shared && node.depth <= DEEPEST;
    }
}
