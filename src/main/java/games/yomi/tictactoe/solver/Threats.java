package games.yomi.tictactoe.solver;

/** Pruning by threats and forks: which replies can meet a fork, and which cells a zone then needs. */
final class Threats {
    private Threats() {}

    /** The only moves that can meet the other side's forks: those that spoil them all, and threats. */
    static long repliesToForks(OpenLines own, OpenLines other) {
        return forkStoppers(other) | own.threatCells();
    }

    /** The cells where one mark spoils every fork of these lines: all cells, if there is no fork. */
    private static long forkStoppers(OpenLines lines) {
        long stoppers = Bitboards.ALL;
        for (long rest = lines.forkCells(); rest != 0; rest &= rest - 1) {
            long fork = Long.lowestOneBit(rest);
            long prongs = 0;
            for (int line = 0; line < lines.count(); line++) {
                long gap = lines.gap(line);
                if ((gap & fork) != 0 && Long.bitCount(gap) == 2) {
                    prongs |= gap & ~fork;
                }
            }
            // The prongs are the cells that the fork would threaten. With three or more, blocking one leaves a fork.
            stoppers &= Long.bitCount(prongs) == 2 ? fork | prongs : fork;
        }
        return stoppers;
    }

    /**
     * Widens the zone of a defence that relies on a threat, until it has two cells of each of the attacker's lines.
     *
     * <p>Even with every cell outside it, the attacker has no win on the spot, and so must still answer the threat.
     */
    static long zoneForThreat(long zone, OpenLines attack) {
        return widened(zone, attack, 2);
    }

    /**
     * Widens the zone of a defence that can fork, until it has the fork and three cells of each attacking line.
     *
     * <p>Even with every cell outside it, the attacker has no new threat with which to meet the fork.
     */
    static long zoneForFork(long zone, OpenLines attack, OpenLines defence) {
        return widened(zone | defence.threatCells(), attack, 3);
    }

    private static long widened(long zone, OpenLines lines, int cellsOfEach) {
        long widened = zone;
        for (int line = 0; line < lines.count(); line++) {
            long gap = lines.gap(line);
            for (int held = Long.bitCount(gap & widened); held < cellsOfEach; held++) {
                widened |= Long.lowestOneBit(gap & ~widened);
            }
        }
        return widened;
    }
}
