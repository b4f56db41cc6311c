package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.solver.Question.Answer;

/** One thread's depth-first search for the answer to a {@link Question}. */
final class Search {
    // Deeper positions are too seldom symmetric to repay the check.
    private static final int DEEPEST_SYMMETRY = 4;

    private final Symmetries symmetries;
    private final TranspositionTable table;
    private final DefenceCache defences;
    private final BusyMoves busyMoves;
    private final WorkCounter counter;
    private final Pairing pairing = new Pairing();

    Search(
            Symmetries symmetries,
            TranspositionTable table,
            DefenceCache defences,
            BusyMoves busyMoves,
            WorkCounter counter) {
        this.symmetries = symmetries;
        this.table = table;
        this.defences = defences;
        this.busyMoves = busyMoves;
        this.counter = counter;
    }

    /** Searches until the counter's allowance is spent. */
    Answer answer(Question question, Node root) {
        root.setUp(question);
        // This can happen only at the root, as the search makes the attacker block every threat. So it needs no zone.
        boolean defenderWinsAtOnce = !question.attackerMoves() && root.defence.winningCells() != 0;
        return defenderWinsAtOnce ? Answer.NO_WIN : solve(root, question.attackerMoves());
    }

    private Answer solve(Node node, boolean attackerMoves) {
        counter.countPosition(node);
        if (node.attack.count() == 0) {
            return holds(node, 0);
        }
        return attackerMoves ? attack(node) : defend(node);
    }

    private Answer attack(Node node) {
        long threats = node.defence.winningCells();
        if (node.attack.winningCells() != 0 || (threats == 0 && node.attack.forkCells() != 0)) {
            return Answer.WIN;
        }
        if (threats == 0) {
            return lookUpOrSearch(node, true);
        }
        if (Bitboards.several(threats)) {
            return holds(node, Threats.zoneForThreat(threats, node.attack));
        }
        if (isPaired(node)) {
            return Answer.NO_WIN;
        }
        Node child = node.afterAttack(threats);
        Answer answer = solve(child, false);
        return answer == Answer.NO_WIN ? holds(node, Threats.zoneForThreat(child.zone | threats, node.attack)) : answer;
    }

    private Answer defend(Node node) {
        long threats = node.attack.winningCells();
        if (threats != 0) {
            return Bitboards.several(threats) ? Answer.WIN : tryDefence(node, threats);
        }
        long forks = node.defence.forkCells();
        return forks != 0 ? tryDefence(node, Long.lowestOneBit(forks)) : lookUpOrSearch(node, false);
    }

    private Answer lookUpOrSearch(Node node, boolean attackerMoves) {
        long key = node.key(attackerMoves);
        Answer answer = table.lookUp(key, node);
        if (answer != Answer.UNKNOWN || counter.isSpent()) {
            return answer;
        }
        long workBefore = counter.work();
        answer = attackerMoves ? tryAttacks(node) : tryDefences(node);
        if (answer != Answer.UNKNOWN) {
            table.store(key, answer, node.zone, counter.work() - workBefore);
        }
        return answer;
    }

    /** Looks for a pairing, and makes its cells the node's zone. */
    private boolean isPaired(Node node) {
        node.zone = pairing.find(node.attack);
        counter.countPairing(pairing.steps());
        return node.zone != Pairing.NOT_FOUND;
    }

    /** The defence that meets one attack also meets every attack outside its zone, so those need no search. */
    private Answer tryAttacks(Node node) {
        if (isPaired(node)) {
            return Answer.NO_WIN;
        }
        Symmetries mirrors =
                node.depth <= DEEPEST_SYMMETRY ? symmetries.preserving(node.attack, node.defence) : Symmetries.NONE;
        long unrefuted = node.liveCells() & Threats.repliesToForks(node.attack, node.defence);
        long undominated = node.undominated(node.liveCells());
        node.rankAttacks();
        long zone = 0;
        while ((unrefuted & undominated) != 0) {
            long move = busyMoves.claim(node, unrefuted & undominated);
            Node child = node.afterAttack(move);
            Answer answer = solve(child, false);
            busyMoves.release(node, move);
            if (answer != Answer.NO_WIN) {
                return answer;
            }
            // Zones are not valid under a horizon, because another attack would bring other lines within reach.
            long refuted = node.hasHorizon() ? move : move | (node.liveCells() & ~child.zone);
            unrefuted &= ~mirrors.union(refuted);
            zone |= node.liveCells() & ~refuted;
        }
        long dominatorsOfSkipped = node.dominance.dominatorsOf(unrefuted) & undominated;
        zone = mirrors.union(zone) | dominatorsOfSkipped;
        return holds(node, node.defence.forkCells() == 0 ? zone : Threats.zoneForFork(zone, node.attack, node.defence));
    }

    private Answer tryDefences(Node node) {
        long untried = node.liveCells() & Threats.repliesToForks(node.defence, node.attack);
        node.rankDefences();
        if (untried != 0 && isDefenceKnown(node, untried)) {
            return Answer.NO_WIN;
        }
        for (int tried = 0; untried != 0; tried++) {
            long move = node.pick(untried, node.defence);
            Answer answer = tryDefence(node, move);
            if (answer == Answer.NO_WIN && !node.hasHorizon()) {
                defences.store(node, move);
            }
            if (answer != Answer.WIN) {
                return answer;
            }
            // The first choice usually holds, so dominated moves are removed only once it has failed.
            untried = (tried == 0 ? node.undominated(untried) : untried) & ~move;
        }
        return Answer.WIN;
    }

    /** Looks up only the likely moves in the cache, as others are seldom there. A hit sets the node's zone. */
    private boolean isDefenceKnown(Node node, long moves) {
        long likely = node.likelyDefences(moves);
        counter.countLookUps(Long.bitCount(likely));
        return defences.lookUp(node, likely);
    }

    private Answer tryDefence(Node node, long move) {
        Node child = node.afterDefence(move);
        Answer answer = solve(child, true);
        return answer == Answer.NO_WIN ? holds(node, child.zone | move) : answer;
    }

    private static Answer holds(Node node, long zone) {
        node.zone = zone;
        return Answer.NO_WIN;
    }
}
