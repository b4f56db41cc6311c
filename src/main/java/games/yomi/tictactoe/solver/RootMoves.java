package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.solver.Question.Answer;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves of the position being analysed, and what the search has proved about each.
 *
 * <p>Short wins and losses are found by iterative deepening, because a depth-first search to the end of the game can be
 * slow to find them.
 */
final class RootMoves {
    private final Position position;
    private final Ranking ranking;
    private final Prover prover;
    private final Symmetries symmetries;
    private final ProvedMoves wins = new ProvedMoves();
    private final ProvedMoves losses = new ProvedMoves();

    /** The moves proved to lead to one side's win, and those proved not to. */
    private static final class ProvedMoves {
        long proved;
        long refuted;
    }

    RootMoves(Position position, Ranking ranking, Prover prover) {
        this.position = position;
        this.ranking = ranking;
        this.prover = prover;
        this.symmetries = prover.symmetries().preserving(position.moverLines(), position.opponentLines());
        // What needs no search: a win on the spot, a threat left unblocked, and the last cell.
        wins.proved = position.wins();
        for (long rest = position.empty() & ~position.wins(); rest != 0; rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            if ((position.threats() & ~move) != 0) {
                losses.proved |= move;
            } else if (position.emptyCount() == 1) {
                wins.refuted = move;
                losses.refuted = move;
            }
        }
    }

    /** Records what the book's entry for this position proves. */
    void addBookEntry(OpeningBook.Entry entry) {
        switch (entry.value()) {
            case WIN -> wins.proved |= withImages(entry.move());
            case DRAW -> {
                wins.refuted = position.empty();
                losses.refuted |= withImages(entry.move());
            }
            case LOSS -> losses.proved = position.empty();
            case UNKNOWN -> throw new IllegalArgumentException("A book holds only proved values");
        }
    }

    long winning() {
        return wins.proved;
    }

    long losing() {
        return losses.proved;
    }

    /** The moves proved not to lose. */
    long safe() {
        // Strategy stealing: in a balanced position, if the mover cannot win then neither can the opponent.
        boolean nobodyWins = wins.refuted == position.empty() && position.isBalanced();
        return nobodyWins ? position.empty() : losses.refuted | wins.proved;
    }

    /** The moves neither proved to win nor proved not to. */
    long winUnknown() {
        return position.empty() & ~(wins.proved | wins.refuted | losses.proved);
    }

    /** The moves neither proved to lose nor proved not to. */
    long lossUnknown() {
        return position.empty() & ~(losses.proved | safe());
    }

    /** The value of choosing the best of these moves. */
    Value valueOf(long moves) {
        if ((moves & winning()) != 0) {
            return Value.WIN;
        }
        if ((moves & ~losing()) == 0) {
            return Value.LOSS;
        }
        return (moves & winUnknown()) == 0 && (moves & safe()) != 0 ? Value.DRAW : Value.UNKNOWN;
    }

    /** This move and its mirror images, which all have the same value. */
    long withImages(long move) {
        return symmetries.union(move) & position.empty();
    }

    /** These moves in order of rank, leaving out mirror images. */
    List<Long> distinct(long moves) {
        List<Long> distinct = new ArrayList<>();
        long rest = moves;
        while (rest != 0) {
            long move = ranking.firstBest(rest);
            distinct.add(move);
            rest &= ~withImages(move);
        }
        return distinct;
    }

    /** Asks whether the mover, after this move, can force a line within so many further moves. */
    Answer winsWithin(long move, int horizon, long allowance) {
        return ask(position.after(move).question(false, horizon), allowance, move, wins);
    }

    /** Asks whether the opponent, after this move, can force a line within so many moves. */
    Answer losesWithin(long move, int horizon, long allowance) {
        return ask(position.after(move).question(true, horizon), allowance, move, losses);
    }

    /** The moves that win soonest, or none if the allowance shows no win. */
    long quickestWins(long allowance) {
        return quickestWins((position.emptyCount() + 1) / 2, allowance);
    }

    /** The moves that win soonest and within so many moves, counting this one. */
    long quickestWins(int mostMoves, long allowance) {
        long workLimit = prover.work() + allowance;
        long quickest = position.wins();
        for (int horizon = 1; quickest == 0 && horizon < mostMoves; horizon++) {
            for (long move : distinct(winUnknown() | winning())) {
                Answer answer = winsWithin(move, horizon, workLimit - prover.work());
                if (answer == Answer.UNKNOWN) {
                    return quickest;
                }
                quickest |= answer == Answer.WIN ? withImages(move) : 0;
            }
        }
        return quickest;
    }

    /** The moves that put off a loss longest, as far as the allowance shows. */
    long longestDefences(long allowance) {
        long workLimit = prover.work() + allowance;
        long defences = 0;
        int longest = 0;
        for (long move : distinct(position.urgentMoves())) {
            int survived = movesSurvived(move, workLimit - prover.work());
            if (survived > longest) {
                longest = survived;
                defences = 0;
            }
            defences |= survived == longest ? withImages(move) : 0;
        }
        return ranking.best(defences);
    }

    /** Unless some move is safe, looks for a short loss after each move in order of rank, until one has none. */
    void findShortLosses(long allowance) {
        if (safe() != 0) {
            return;
        }
        int rank = 1;
        for (long move : distinct(lossUnknown())) {
            movesSurvived(move, allowance / rank++);
            if ((move & losing()) == 0) {
                return;
            }
        }
    }

    /** How many of the opponent's moves this move is proved to outlast. */
    private int movesSurvived(long move, long allowance) {
        long workLimit = prover.work() + allowance;
        int survived = 0;
        while (survived < position.emptyCount() / 2
                && losesWithin(move, survived + 1, workLimit - prover.work()) == Answer.NO_WIN) {
            survived++;
        }
        return survived;
    }

    private Answer ask(Question question, long allowance, long move, ProvedMoves known) {
        Answer answer = prover.ask(question, allowance);
        if (answer == Answer.WIN) {
            known.proved |= withImages(move);
        } else if (answer == Answer.NO_WIN && question.horizon() == Question.NO_HORIZON) {
            known.refuted |= withImages(move);
        }
        return answer;
    }
}
