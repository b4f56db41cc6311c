package games.yomi.tictactoe.solver;

import games.yomi.game.Lists;
import games.yomi.tictactoe.Cell;
import games.yomi.tictactoe.TicTacToeBoard;
import games.yomi.tictactoe.TicTacToeRules;
import games.yomi.tictactoe.solver.ForcedWins.Distance;
import java.util.List;
import java.util.Random;

/** Finds a position with a forced win of a given length, by playing careless games until one turns up. */
public final class PuzzleMaker {
    private static final long BUDGET = 15_000_000;
    private static final long ALLOWANCE_FOR_POSITION = BUDGET / 100;
    // What making and ranking a position costs, beside the search.
    private static final int WORK_OF_POSITION = 1_000;

    private static final int TRIES_FOR_A_MOVE = 5;
    private static final int MOST_SOLUTIONS = 2;

    /** After these moves, the side to move wins in exactly so many of its own. */
    public record WonPosition(List<Cell> moves, int winIn) {}

    /**
     * How both sides play in one game. The style that gives puzzles differs by board, so each game draws one.
     *
     * @param halvings how many times the cells that a player notices are halved at random
     * @param quiet whether they avoid making threats, which lets forks build up
     */
    private record PlayStyle(int ownLineWeight, int halvings, boolean quiet) {
        static PlayStyle random(Random random) {
            return new PlayStyle(1 << random.nextInt(5), 1 + random.nextInt(4), random.nextInt(4) > 0);
        }

        /** A likely move that is often not the right one: the best of the few cells noticed. */
        long choose(Position position, long moves, Random random) {
            long noticed = quiet ? narrowed(moves, ~position.moverLines().threatCells()) : moves;
            for (int i = 0; i < halvings; i++) {
                noticed = narrowed(noticed, random.nextLong());
            }
            return position.ranking(ownLineWeight).firstBest(noticed);
        }

        private static long narrowed(long moves, long mask) {
            return (moves & mask) != 0 ? moves & mask : moves;
        }
    }

    private final TicTacToeRules rules;
    private final int wanted;
    private final Random random;
    private final Prover prover = new Prover();
    private final ForcedWins wins = new ForcedWins(prover);
    // Without a least number of marks, most puzzles would be the same few openings.
    private final int fewestMarks;
    private WonPosition best = new WonPosition(List.of(), 0);
    // One for each mark short of the fewest, and a whole board's worth if the first move is obvious.
    private int bestPenalty;
    private int positions;

    private PuzzleMaker(TicTacToeRules rules, int wanted, Random random) {
        this.rules = rules;
        this.wanted = wanted;
        this.random = random;
        this.fewestMarks = 2 + random.nextInt(rules.cellCount() / 3);
    }

    /** A win in so many moves or, if none turns up within the budget, the longest shorter one that did. */
    public static WonPosition make(TicTacToeRules rules, int winIn, Random random) {
        PuzzleMaker maker = new PuzzleMaker(rules, winIn, random);
        Position empty = Position.of(TicTacToeBoard.empty(rules));
        while (!maker.isDone()) {
            maker.playOn(empty, List.of(), PlayStyle.random(random));
        }
        return maker.best;
    }

    private boolean isDone() {
        boolean spent = prover.work() + (long) WORK_OF_POSITION * positions >= BUDGET;
        return spent ? best.winIn() > 0 : best.winIn() == wanted && bestPenalty == 0;
    }

    /** Tries a few moves, each of which may give a puzzle, and plays on unless all of them lose too soon. */
    private void playOn(Position position, List<Cell> moves, PlayStyle style) {
        long untried = position.empty();
        long chosen = 0;
        int longest = wanted - 1;
        for (int i = 0; i < TRIES_FOR_A_MOVE && untried != 0 && longest <= wanted && !isDone(); i++) {
            long move = style.choose(position, untried, random);
            untried &= ~move;
            int winIn = consider(position.after(move), append(moves, move));
            if (winIn > longest) {
                longest = winIn;
                chosen = move;
            }
        }
        if (chosen != 0) {
            playOn(position.after(chosen), append(moves, chosen), style);
        }
    }

    /** Keeps the position if it is the best puzzle so far, and returns the fewest moves in which it may be won. */
    private int consider(Position position, List<Cell> moves) {
        positions++;
        Distance distance = wins.distance(position, true, wanted, ALLOWANCE_FOR_POSITION);
        if (!distance.proved()) {
            return wanted + 1;
        }
        int penalty = Math.max(0, fewestMarks - moves.size());
        boolean longer = distance.moves() > best.winIn();
        if (longer || (distance.moves() == best.winIn() && penalty < bestPenalty)) {
            penalty += isObvious(position, distance.moves()) ? rules.cellCount() : 0;
            if (longer || penalty < bestPenalty) {
                best = new WonPosition(moves, distance.moves());
                bestPenalty = penalty;
            }
        }
        return distance.moves();
    }

    /** Whether the first move is a forced block, or is one of many that win. */
    private boolean isObvious(Position position, int winIn) {
        if (position.threats() != 0) {
            return true;
        }
        positions += position.emptyCount();
        long solutions = new RootMoves(position, position.ranking(1), prover).quickestWins(winIn, Prover.UNLIMITED);
        return Long.bitCount(solutions) > MOST_SOLUTIONS;
    }

    private List<Cell> append(List<Cell> moves, long move) {
        return Lists.concat(moves, rules.cellsOf(move));
    }
}
