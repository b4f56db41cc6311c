package games.yomi.tictactoe.solver;

import games.yomi.game.Progress;

/** Level {@code hard}: it sees every short win and loss, and nothing deeper. */
final class HardLevel {
    private static final int WIN_WITHIN_MOVES = 3;

    // Enough to answer an open three, which wins in two moves. A deeper plan beats this level.
    private static final int LOSS_WITHIN_MOVES = 2;

    // With less it plays for a draw, and with more it loses too often to level normal.
    private static final int OWN_LINE_WEIGHT = 2;

    private HardLevel() {}

    /** The quickest wins that it sees, or else the well-ranked moves after which it sees no loss. */
    static long moves(Position position) {
        Ranking ranking = position.ranking(OWN_LINE_WEIGHT);
        Prover prover = new Prover(Symmetries.NONE, 1, Progress.NONE);
        RootMoves rootMoves = new RootMoves(position, ranking, Symmetries.NONE, prover);
        long wins = new Lookahead(position, ranking, rootMoves).quickestWins(WIN_WITHIN_MOVES, Prover.UNLIMITED);
        if (wins != 0) {
            return wins;
        }
        for (long move : rootMoves.distinct(rootMoves.lossUnknown())) {
            rootMoves.losesWithin(move, LOSS_WITHIN_MOVES, Prover.UNLIMITED);
        }
        long defences = position.empty() & ~rootMoves.losing();
        return ranking.good(defences != 0 ? defences : position.urgentMoves());
    }
}
