package games.yomi.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;

/** What has been proved about each move of one position. Every search passes through here. */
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

    RootMoves(Position position, Ranking ranking, Symmetries symmetries, Prover prover) {
        this.position = position;
        this.ranking = ranking;
        this.prover = prover;
        this.symmetries = symmetries.preserving(position.moverLines(), position.opponentLines());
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
    void accept(OpeningBook.Entry entry) {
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

    /** The work spent so far. */
    long work() {
        return prover.work();
    }

    long winning() {
        return wins.proved;
    }

    long losing() {
        return losses.proved;
    }

    /** The moves proved not to lose. */
    long safe() {
        // In an even position, a win for the second player could be stolen by the first.
        boolean nobodyWins = wins.refuted == position.empty() && position.isBalanced();
        return nobodyWins ? position.empty() : losses.refuted | wins.proved;
    }

    /** The moves of which it is not known whether they win. */
    long winUnknown() {
        return position.empty() & ~(wins.proved | wins.refuted | losses.proved);
    }

    /** The moves of which it is not known whether they lose. */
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

    /** This move and its mirror images, which share every finding. */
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
        Position next = position.after(move);
        return ask(new Question(next.opponentLines(), next.moverLines(), false, horizon), allowance, move, wins);
    }

    /** Asks whether the opponent, after this move, can force a line within so many moves. */
    Answer losesWithin(long move, int horizon, long allowance) {
        Position next = position.after(move);
        return ask(new Question(next.moverLines(), next.opponentLines(), true, horizon), allowance, move, losses);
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
