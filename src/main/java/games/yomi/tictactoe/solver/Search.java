package games.yomi.tictactoe.solver;

/** One thread's depth-first search for the answer to a {@link Question}. */
final class Search {
    // Deeper positions are too seldom symmetric to repay the check.
    private static final int DEEPEST_SYMMETRY = 4;

    private final Symmetries symmetries;
    private final Table table;
    private final Defences defences;
    private final Claims claims;
    private final Meter meter;
    private final Pairing pairing = new Pairing();

    Search(Symmetries symmetries, Table table, Defences defences, Claims claims, Meter meter) {
        this.symmetries = symmetries;
        this.table = table;
        this.defences = defences;
        this.claims = claims;
        this.meter = meter;
    }

    /** Searches until the meter's allowance is spent. */
    Verdict answer(Question question, Node root) {
        root.pose(question);
        // This can happen only at the root, as the search makes the attacker block every threat. So it needs no zone.
        boolean defenderWinsAtOnce = !question.attackerMoves() && root.defence.winningCells() != 0;
        return defenderWinsAtOnce ? Verdict.NO_WIN : solve(root, question.attackerMoves());
    }

    private Verdict solve(Node node, boolean attackerMoves) {
        meter.countPosition(node);
        if (node.attack.count() == 0) {
            return holds(node, 0);
        }
        return attackerMoves ? attack(node) : defend(node);
    }

    private Verdict attack(Node node) {
        long threats = node.defence.winningCells();
        if (node.attack.winningCells() != 0 || (threats == 0 && node.attack.forkCells() != 0)) {
            return Verdict.WIN;
        }
        if (threats == 0) {
            return recallOrBranch(node, true);
        }
        if (Cells.several(threats)) {
            return holds(node, Threats.keepingInitiative(threats, node.attack));
        }
        if (isPaired(node)) {
            return Verdict.NO_WIN;
        }
        Node child = node.afterAttack(threats);
        Verdict verdict = solve(child, false);
        return verdict == Verdict.NO_WIN
                ? holds(node, Threats.keepingInitiative(child.zone | threats, node.attack))
                : verdict;
    }

    private Verdict defend(Node node) {
        long threats = node.attack.winningCells();
        if (threats != 0) {
            return Cells.several(threats) ? Verdict.WIN : tryDefence(node, threats);
        }
        long forks = node.defence.forkCells();
        return forks != 0 ? tryDefence(node, Long.lowestOneBit(forks)) : recallOrBranch(node, false);
    }

    private Verdict recallOrBranch(Node node, boolean attackerMoves) {
        long key = node.key(attackerMoves);
        Verdict verdict = table.recall(key, node);
        if (verdict != Verdict.UNKNOWN || meter.isSpent()) {
            return verdict;
        }
        long workBefore = meter.work();
        verdict = attackerMoves ? tryAttacks(node) : tryDefences(node);
        if (verdict != Verdict.UNKNOWN) {
            table.store(key, verdict, node.zone, meter.work() - workBefore);
        }
        return verdict;
    }

    /** Looks for a pairing, and makes its cells the node's zone. */
    private boolean isPaired(Node node) {
        node.zone = pairing.find(node.attack);
        meter.countPairing(pairing.steps());
        return node.zone != Pairing.NOT_FOUND;
    }

    /** The defence that meets one attack also meets every attack outside its zone, so each answer strikes off many. */
    private Verdict tryAttacks(Node node) {
        if (isPaired(node)) {
            return Verdict.NO_WIN;
        }
        Symmetries mirrors =
                node.depth <= DEEPEST_SYMMETRY ? symmetries.keeping(node.attack, node.defence) : Symmetries.NONE;
        long unanswered = node.liveCells() & Threats.repliesToForks(node.attack, node.defence);
        long essential = node.essential(node.liveCells());
        node.rankAttacks();
        long zone = 0;
        while ((unanswered & essential) != 0) {
            long move = claims.claim(node, unanswered & essential);
            Node child = node.afterAttack(move);
            Verdict verdict = solve(child, false);
            claims.release(node, move);
            if (verdict != Verdict.NO_WIN) {
                return verdict;
            }
            // Under a horizon a zone says nothing: another attack would bring other lines within reach.
            long answered = node.hasHorizon() ? move : move | (node.liveCells() & ~child.zone);
            unanswered &= ~mirrors.union(answered);
            zone |= node.liveCells() & ~answered;
        }
        long standInsForSkipped = node.dominance.dominatorsOf(unanswered) & essential;
        zone = mirrors.union(zone) | standInsForSkipped;
        return holds(node, node.defence.forkCells() == 0 ? zone : Threats.keepingFork(zone, node.attack, node.defence));
    }

    private Verdict tryDefences(Node node) {
        long untried = node.liveCells() & Threats.repliesToForks(node.defence, node.attack);
        node.rankDefences();
        if (untried != 0 && isDefenceKnown(node, untried)) {
            return Verdict.NO_WIN;
        }
        for (int tried = 0; untried != 0; tried++) {
            long move = node.pick(untried, node.defence);
            Verdict verdict = tryDefence(node, move);
            if (verdict == Verdict.NO_WIN && !node.hasHorizon()) {
                defences.store(node, move);
            }
            if (verdict != Verdict.WIN) {
                return verdict;
            }
            // The first choice usually holds, so the others are sifted only once it has failed.
            untried = (tried == 0 ? node.essential(untried) : untried) & ~move;
        }
        return Verdict.WIN;
    }

    /** Looks for a defence that has held before, and makes its zone the node's. An unlikely move seldom has one. */
    private boolean isDefenceKnown(Node node, long moves) {
        long likely = node.likelyDefences(moves);
        meter.countRecalls(Long.bitCount(likely));
        return defences.recall(node, likely);
    }

    private Verdict tryDefence(Node node, long move) {
        Node child = node.afterDefence(move);
        Verdict verdict = solve(child, true);
        return verdict == Verdict.NO_WIN ? holds(node, child.zone | move) : verdict;
    }

    private static Verdict holds(Node node, long zone) {
        node.zone = zone;
        return Verdict.NO_WIN;
    }
}
