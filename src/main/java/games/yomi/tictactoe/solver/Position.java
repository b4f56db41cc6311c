package games.yomi.tictactoe.solver;

import games.yomi.tictactoe.Mark;
import games.yomi.tictactoe.TicTacToeBoard;

/** A board as the side to move sees it. Bitboards and moves are sets, with one bit for each cell. */
record Position(OpenLines moverLines, OpenLines opponentLines, long empty) {
    /** The position on a board, which must be undecided. */
    static Position of(TicTacToeBoard board) {
        if (board.judge().isDecided()) {
            throw new IllegalArgumentException("The game is over");
        }
        Mark mover = board.turn();
        return of(board.rules().lines(), board.cellSet(mover), board.cellSet(mover.other()), board.emptySet());
    }

    static Position of(long[] lines, long mover, long opponent, long empty) {
        return new Position(OpenLines.of(lines, mover, opponent), OpenLines.of(lines, opponent, mover), empty);
    }

    int emptyCount() {
        return Long.bitCount(empty);
    }

    /** The moves that complete a line. */
    long wins() {
        return moverLines.winningCells();
    }

    /** The cells where the opponent would complete a line. */
    long threats() {
        return opponentLines.winningCells();
    }

    /** The wins if there are any, else the blocks if there are any, else all moves. */
    long urgentMoves() {
        if (wins() != 0) {
            return wins();
        }
        return threats() != 0 ? threats() : empty;
    }

    /** The moves that make two threats and leave the opponent none. */
    long forks() {
        return switch (Long.bitCount(threats())) {
            case 0 -> moverLines.forkCells();
            case 1 -> moverLines.forkCells() & threats();
            default -> 0;
        };
    }

    /** Whether both sides have the same lines open, as on an empty board. */
    boolean isBalanced() {
        return moverLines.isSameAs(opponentLines);
    }

    /** Ranks moves. An opponent's line that a move blocks has weight 1. */
    Ranking ranking(int ownLineWeight) {
        Ranking ranking = new Ranking();
        ranking.add(moverLines, ownLineWeight);
        ranking.add(opponentLines, 1);
        return ranking;
    }

    /** Asks about a forced win for the mover or, if the attacker is not to move, for the opponent. */
    Question question(boolean attackerMoves, int horizon) {
        return attackerMoves
                ? new Question(moverLines, opponentLines, true, horizon)
                : new Question(opponentLines, moverLines, false, horizon);
    }

    /** The position after a move that does not win. */
    Position after(long move) {
        return new Position(opponentLines.blocked(move), moverLines.advanced(move), empty & ~move);
    }
}
