package games.yomi.tictactoe.solver;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The zones of the defences that have held, keyed by the defender's cells alone.
 *
 * <p>A defence holds whatever the attacker has outside its zone, so it serves many positions that the
 * {@link TranspositionTable} would tell apart. Threads may share it.
 */
final class DefenceCache {
    // The cache is cleared at this size, to bound its memory.
    private static final int MOST_STORED = 1 << 19;

    private final Map<Long, Zones> known = new ConcurrentHashMap<>();
    private final AtomicInteger stored = new AtomicInteger();

    /** Whether one of these moves of the defender's is known to hold. If so, sets the node's zone. */
    boolean lookUp(Node node, long moves) {
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            Zones zones = known.get(key(node, move));
            long zone = zones == null ? Zones.NOT_FOUND : zones.avoiding(node.defence.opposingCells());
            if (zone != Zones.NOT_FOUND) {
                node.zone = zone | move;
                return true;
            }
        }
        return false;
    }

    /** Records that this move holds with the node's zone. */
    void store(Node node, long move) {
        if (stored.incrementAndGet() % MOST_STORED == 0) {
            known.clear();
        }
        known.computeIfAbsent(key(node, move), key -> new Zones()).add(node.zone & ~move);
    }

    /** The defender's cells after the move. Scrambling keeps them distinct and spreads their hash codes. */
    private static long key(Node node, long move) {
        return Bitboards.scramble(node.attack.opposingCells() | move);
    }

    /** The zones with which one set of the defender's cells has held. */
    private static final class Zones {
        static final long NOT_FOUND = Bitboards.ALL;

        // Searching further back costs more than it saves.
        private static final int MOST_SEARCHED = 256;

        private long[] zones = new long[2];
        private int count;

        synchronized void add(long zone) {
            if (count == zones.length) {
                zones = Arrays.copyOf(zones, 2 * count);
            }
            zones[count++] = zone;
        }

        /** The latest zone that has none of these cells. */
        synchronized long avoiding(long cells) {
            for (int i = count - 1; i >= Math.max(0, count - MOST_SEARCHED); i--) {
                if ((zones[i] & cells) == 0) {
                    return zones[i];
                }
            }
            return NOT_FOUND;
        }
    }
}
