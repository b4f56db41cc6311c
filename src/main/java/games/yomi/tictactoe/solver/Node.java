package games.yomi.tictactoe.solver;

import org.jspecify.annotations.Nullable;

/** A position in the search, reduced to the open lines of both sides. Each depth reuses one node. */
final class Node {
    // What a line is worth to the defender, by the cells that it lacks. Its own lines matter once they near a threat,
    // because a threat leaves the attacker one move to try instead of dozens.
    private static final int[] BLOCKING = {9, 9, 5, 3, 1, 1, 1, 1};
    private static final int[] BUILDING = {5, 5, 5, 1, 1, 1, 1, 1};

    final OpenLines attack = new OpenLines();
    final OpenLines defence = new OpenLines();
    private final Ranking ranking = new Ranking();
    final Dominance dominance = new Dominance();
    final int depth;

    /**
     * The relevance zone: after {@code NO_WIN} with no horizon, the cells that the defence relies on.
     *
     * <p>The answer would stand even if the attacker held every other empty cell.
     */
    long zone;

    private int horizon;
    private @Nullable Node next;

    Node(int depth) {
        this.depth = depth;
    }

    /** Sets up the root. Here and after each move, lines that cannot be filled within the horizon are dropped. */
    void setUp(Question question) {
        horizon = question.horizon();
        attack.setBlocked(question.attack(), 0, horizon);
        defence.setBlocked(question.defence(), 0, horizon);
    }

    Node afterAttack(long move) {
        Node child = next();
        child.horizon = hasHorizon() ? horizon - 1 : horizon;
        child.attack.setAdvanced(attack, move, child.horizon);
        child.defence.setBlocked(defence, move, child.horizon);
        return child;
    }

    Node afterDefence(long move) {
        Node child = next();
        child.horizon = horizon;
        child.attack.setBlocked(attack, move, horizon);
        child.defence.setAdvanced(defence, move, horizon);
        return child;
    }

    boolean hasHorizon() {
        return horizon != Question.NO_HORIZON;
    }

    /** The cells on some open line. A move anywhere else is a pass, and passing never helps. */
    long liveCells() {
        return attack.cells() | defence.cells();
    }

    long undominated(long moves) {
        return dominance.undominated(moves, attack, defence);
    }

    /** The question is about the attacker's lines, so they weigh more. */
    void rankAttacks() {
        ranking.clear();
        ranking.add(attack, 3);
        ranking.add(defence, 1);
    }

    void rankDefences() {
        ranking.clear();
        ranking.add(attack, BLOCKING, 1);
        ranking.add(defence, BUILDING, 1);
    }

    /** Those of the defender's moves that are threats or are ranked well. */
    long likelyDefences(long moves) {
        return (moves & defence.threatCells()) | ranking.good(moves);
    }

    /** The move to try next for the owner of these lines. Threats go first, as they leave only one reply. */
    long pick(long moves, OpenLines own) {
        long threats = moves & own.threatCells();
        return ranking.firstBest(threats != 0 ? threats : moves);
    }

    long key(boolean attackerMoves) {
        long turn = 2L * horizon + (attackerMoves ? 1 : 0);
        return attack.hash() + Bitboards.scramble(defence.hash() + turn);
    }

    private Node next() {
        if (next == null) {
            next = new Node(depth + 1);
        }
        return next;
    }
}
