package games.yomi.tictactoe.solver;

import games.yomi.game.Lists;
import games.yomi.tictactoe.solver.Question.Answer;
import java.util.ArrayList;
import java.util.List;

/** Measures forced wins and plays them out. One prover serves throughout, so each answer builds on the last. */
record ForcedWins(Prover prover) {
    /** How many of its own moves the attacker needs: exactly so many if the win is proved, and otherwise no fewer. */
    record Distance(int moves, boolean proved) {}

    /** Deepens one move at a time, until it finds the win, passes {@code mostMoves} or spends the allowance. */
    Distance distance(Position position, boolean attackerMoves, int mostMoves, long allowance) {
        long workLimit = prover.work() + allowance;
        int limit = Math.min(mostMoves, (position.emptyCount() + 1) / 2);
        for (int moves = 1; moves <= limit; moves++) {
            Answer answer = prover.ask(position.question(attackerMoves, moves), workLimit - prover.work());
            if (answer != Answer.NO_WIN) {
                return new Distance(moves, answer == Answer.WIN);
            }
        }
        return new Distance(limit + 1, false);
    }

    /**
     * The moves of a win that the prover has proved, up to the one that completes a line.
     *
     * <p>The attacker wins as soon, and the defender loses as late, as the allowance for each move shows.
     */
    List<Long> playOut(Position start, boolean attackerStarts, long allowance) {
        List<Long> moves = new ArrayList<>();
        Position position = start;
        for (boolean attacks = attackerStarts; position.wins() == 0; attacks = !attacks) {
            Ranking ranking = position.ranking(1);
            RootMoves rootMoves = new RootMoves(position, ranking, prover);
            long move = ranking.firstBest(
                    attacks ? winningMoves(rootMoves, allowance) : rootMoves.longestDefences(allowance));
            moves.add(move);
            position = position.after(move);
        }
        return Lists.append(moves, Long.lowestOneBit(position.wins()));
    }

    /** The quickest wins if the allowance finds them, or else any win. The prover has one stored, so this ends soon. */
    private static long winningMoves(RootMoves rootMoves, long allowance) {
        long wins = rootMoves.quickestWins(allowance);
        if (wins != 0) {
            return wins;
        }
        for (long perMove = Analysis.FIRST_ALLOWANCE; rootMoves.winUnknown() != 0; perMove *= 2) {
            for (long move : rootMoves.distinct(rootMoves.winUnknown())) {
                if (rootMoves.winsWithin(move, Question.NO_HORIZON, perMove) == Answer.WIN) {
                    return move;
                }
            }
        }
        throw new IllegalArgumentException("The position is not won");
    }
}
