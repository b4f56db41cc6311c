package games.yomi.tictactoe.solver;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The attacks that some thread is searching now, so that other threads can choose different ones. */
final class BusyMoves {
    // Deeper proofs are too short to be worth dividing.
    private static final int DEEPEST = 8;

    private final Set<Long> claimed = ConcurrentHashMap.newKeySet();
    private boolean enabled;

    /** Starts recording claims, which a single thread does not need. */
    void enable() {
        enabled = true;
    }

    /** Claims the most promising attack that is free. If all are claimed, returns the most promising of all. */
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
        return enabled && node.depth <= DEEPEST;
    }
}
