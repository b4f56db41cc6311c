package games.yomi.tictactoe.solver;

import java.util.HashMap;
import java.util.Map;

/** Finds the moves that win most often against a uniformly random player, without ever risking a loss. */
final class Expectimax {
    /** The most empty cells for which every continuation is weighed. */
    static final int MOST_EMPTY_CELLS = 9;

    // Chances are counted out of nine factorial, so every average is a whole number and ties are exact.
    private static final int CERTAIN = 362_880;
    private static final int RISKS_LOSS = -1;

    private final Position start;
    private final Map<Long, Integer> knownChances = new HashMap<>();

    private Expectimax(Position start) {
        this.start = start;
    }

    /** The best moves of a position that is not lost. */
    static long best(Position position) {
        Expectimax search = new Expectimax(position);
        long best = 0;
        int bestChance = 0;
        for (long rest = position.empty(); rest != 0; rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            int chance = search.chanceBeforeReply(move, 0);
            if (chance > bestChance) {
                bestChance = chance;
                best = move;
            } else if (chance == bestChance) {
                best |= move;
            }
        }
        return best;
    }

    /** The chance of a win once each side has added these cells to the start, with the opponent to move. */
    private int chanceBeforeReply(long own, long opposing) {
        if (start.moverLines().isCompletedBy(own)) {
            return CERTAIN;
        }
        long empty = start.empty() & ~(own | opposing);
        int total = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            int chance = chanceBeforeMove(own, opposing | Long.lowestOneBit(rest));
            if (chance == RISKS_LOSS) {
                return RISKS_LOSS;
            }
            total += chance;
        }
        return empty == 0 ? 0 : total / Long.bitCount(empty);
    }

    private int chanceBeforeMove(long own, long opposing) {
        if (start.opponentLines().isCompletedBy(opposing)) {
            return RISKS_LOSS;
        }
        Long key = key(own, opposing);
        Integer known = knownChances.get(key);
        if (known != null) {
            return known;
        }
        long empty = start.empty() & ~(own | opposing);
        int best = empty == 0 ? 0 : RISKS_LOSS;
        for (long rest = empty; rest != 0 && best != CERTAIN; rest &= rest - 1) {
            best = Math.max(best, chanceBeforeReply(own | Long.lowestOneBit(rest), opposing));
        }
        knownChances.put(key, best);
        return best;
    }

    /** One digit in base three for each cell that was empty at the start. */
    private long key(long own, long opposing) {
        long key = 0;
        for (long rest = start.empty(); rest != 0; rest &= rest - 1) {
            long cell = Long.lowestOneBit(rest);
            key = 3 * key + Long.bitCount(own & cell) + 2L * Long.bitCount(opposing & cell);
        }
        return key;
    }
}
