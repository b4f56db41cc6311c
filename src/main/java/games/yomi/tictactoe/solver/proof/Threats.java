package games.yomi.tictactoe.solver.proof;

/** What the defender must do about an attacker who is two moves from a line. */
final class Threats {
    private Threats() {}

    /** The cells where one mark spoils every fork of these lines: all cells, if there is no fork. */
    static long forkStoppers(OpenLines attack) {
        long stoppers = Cells.ALL;
        for (long rest = attack.forkCells(); rest != 0; rest &= rest - 1) {
            long fork = Long.lowestOneBit(rest);
            long prongs = 0;
            for (int line = 0; line < attack.count(); line++) {
                long gap = attack.gap(line);
                if ((gap & fork) != 0 && Long.bitCount(gap) == 2) {
                    prongs |= gap & ~fork;
                }
            }
            // Breaking off one of three prongs still leaves a fork.
            stoppers &= Long.bitCount(prongs) == 2 ? fork | prongs : fork;
        }
        return stoppers;
    }

    /**
     * Widens the zone of a defence that relies on a threat, until it has two cells of each of the attacker's lines.
     *
     * <p>Given the cells outside it, the attacker still has no win on the spot, and so must still answer the threat.
     */
    static long keepingInitiative(long zone, OpenLines attack) {
        long widened = zone;
        for (int line = 0; line < attack.count(); line++) {
            long gap = attack.gap(line);
            while (!Cells.several(gap & widened)) {
                widened |= Long.lowestOneBit(gap & ~widened);
            }
        }
        return widened;
    }
}
