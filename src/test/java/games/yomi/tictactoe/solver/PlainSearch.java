package games.yomi.tictactoe.solver;

import java.util.HashMap;
import java.util.Map;

/** The reference for mid-game positions. It tries every empty cell, and knows only that a win on the spot is taken. */
final class PlainSearch {
    private record State(long attacker, long defender, boolean attackerMoves, int horizon) {}

    private final long[] lines;
    private final long cells;
    private final Map<State, Boolean> known = new HashMap<>();

    PlainSearch(long[] lines, long cells) {
        this.lines = lines;
        this.cells = cells;
    }

    boolean attackerWins(long attacker, long defender, boolean attackerMoves, int horizon) {
        if (hasLine(attacker)) {
            return true;
        }
        long empty = cells & ~(attacker | defender);
        if (horizon == 0 || !hasLine(attacker | empty)) {
            return false;
        }
        if (attackerMoves ? winningCells(attacker, empty) != 0 : winningCells(defender, empty) != 0) {
            return attackerMoves;
        }
        State state = new State(attacker, defender, attackerMoves, horizon);
        Boolean wins = known.get(state);
        if (wins == null) {
            wins = !attackerMoves;
            for (long rest = empty; rest != 0 && wins != attackerMoves; rest &= rest - 1) {
                long move = Long.lowestOneBit(rest);
                wins = attackerMoves
                        ? attackerWins(attacker | move, defender, false, horizon - 1)
                        : attackerWins(attacker, defender | move, true, horizon);
            }
            known.put(state, wins);
        }
        return wins;
    }

    private boolean hasLine(long marks) {
        for (long line : lines) {
            if ((line & ~marks) == 0) {
                return true;
            }
        }
        return false;
    }

    private long winningCells(long marks, long empty) {
        long winning = 0;
        for (long line : lines) {
            winning |= Long.bitCount(line & ~marks) == 1 ? line & empty : 0;
        }
        return winning;
    }
}
