package games.yomi.tictactoe.solver.proof;

import org.jspecify.annotations.Nullable;

/** A position in the search: the open lines of both sides. Each depth reuses one node. */
final class Node {
    final OpenLines attack;
    final OpenLines defence;
    final int[] scores = new int[Long.SIZE];
    private final int capacity;
    private int horizon;
    private @Nullable Node next;

    private Node(int capacity) {
        this.capacity = capacity;
        this.attack = new OpenLines(capacity);
        this.defence = new OpenLines(capacity);
    }

    static Node root(long[] lines, Question question) {
        Node root = new Node(lines.length);
        root.horizon = question.horizon();
        root.attack.keep(OpenLines.of(lines, question.attacker(), question.defender()), 0, root.horizon);
        root.defence.keep(OpenLines.of(lines, question.defender(), question.attacker()), 0, root.horizon);
        return root;
    }

    Node afterAttack(long move) {
        Node child = next();
        child.horizon = horizon == Question.NO_HORIZON ? horizon : horizon - 1;
        child.attack.advance(attack, move, child.horizon);
        child.defence.keep(defence, move, child.horizon);
        return child;
    }

    Node afterDefence(long move) {
        Node child = next();
        child.horizon = horizon;
        child.attack.keep(attack, move, horizon);
        child.defence.advance(defence, move, horizon);
        return child;
    }

    long key(boolean attackerMoves) {
        return attack.hash() + 3 * defence.hash() + (2L * horizon + (attackerMoves ? 1 : 0)) * 0x9e3779b97f4a7c15L;
    }

    private Node next() {
        if (next == null) {
            next = new Node(capacity);
        }
        return next;
    }
}
