package games.yomi.tictactoe.solver;

/** Looks one move further at a time. A depth-first search to the end can be slow to find a short win or loss. */
final class Lookahead {
    private final Position position;
    private final Ranking ranking;
    private final RootMoves rootMoves;

    Lookahead(Position position, Ranking ranking, RootMoves rootMoves) {
        this.position = position;
        this.ranking = ranking;
        this.rootMoves = rootMoves;
    }

    /** The moves that win soonest, or none if the allowance shows no win. */
    long quickestWins(long allowance) {
        return quickestWins((position.emptyCount() + 1) / 2, allowance);
    }

    /** The moves that win soonest and within so many moves, counting this one. */
    long quickestWins(int mostMoves, long allowance) {
        long workLimit = rootMoves.work() + allowance;
        long wins = position.wins();
        for (int horizon = 1; wins == 0 && horizon < mostMoves; horizon++) {
            for (long move : rootMoves.distinct(rootMoves.winUnknown() | rootMoves.winning())) {
                Answer answer = rootMoves.winsWithin(move, horizon, workLimit - rootMoves.work());
                if (answer == Answer.UNKNOWN) {
                    return wins;
                }
                wins |= answer == Answer.WIN ? rootMoves.withImages(move) : 0;
            }
        }
        return wins;
    }

    /** The moves that put off a loss longest, as far as the allowance shows. */
    long longestDefences(long allowance) {
        long workLimit = rootMoves.work() + allowance;
        long defences = 0;
        int longest = 0;
        for (long move : rootMoves.distinct(position.urgentMoves())) {
            int survived = movesSurvived(move, workLimit - rootMoves.work());
            if (survived > longest) {
                longest = survived;
                defences = 0;
            }
            defences |= survived == longest ? rootMoves.withImages(move) : 0;
        }
        return ranking.best(defences);
    }

    /** Unless a move is proved safe, looks for a loss after each move in order of rank until one shows none. */
    void findShortLosses(long allowance) {
        if (rootMoves.safe() != 0) {
            return;
        }
        int rank = 1;
        for (long move : rootMoves.distinct(rootMoves.lossUnknown())) {
            movesSurvived(move, allowance / rank++);
            if ((move & rootMoves.losing()) == 0) {
                return;
            }
        }
    }

    /** How many of the opponent's moves this move is proved to outlast. */
    private int movesSurvived(long move, long allowance) {
        long workLimit = rootMoves.work() + allowance;
        int survived = 0;
        while (survived < position.emptyCount() / 2
                && rootMoves.losesWithin(move, survived + 1, workLimit - rootMoves.work()) == Answer.NO_WIN) {
            survived++;
        }
        return survived;
    }
}
