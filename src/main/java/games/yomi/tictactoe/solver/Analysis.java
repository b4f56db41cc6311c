package games.yomi.tictactoe.solver;

import static games.yomi.tictactoe.solver.proof.Question.NO_HORIZON;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import games.yomi.tictactoe.solver.proof.Prover;
import games.yomi.tictactoe.solver.proof.Ranking;
import games.yomi.tictactoe.solver.proof.Symmetries;

/** Spends a budget of work on one position: first on its value, then on the choice of move. */
final class Analysis {
    private static final long NORMAL_BUDGET = 40_000_000;
    private static final long UNLIMITED = Long.MAX_VALUE / 4;
    private static final int MOST_EMPTY_CELLS_ALWAYS_SOLVED = 16;

    private static final long FIRST_ALLOWANCE = 20_000;
    private static final long LONGEST_LOOKAHEAD = 3_000_000;

    // Favouring its own lines wins more games, and costs little because the search vets the favourite.
    private static final int AMBITION = 3;

    private final Position position;
    private final Ranking ranking;
    private final Findings findings;
    private final Lookahead lookahead;
    private final long budget;

    private Analysis(Position position, Symmetries symmetries, SearchOptions options) {
        // More threads would make it a matter of timing what a limited budget proves.
        int threads = options.effort() == Effort.PROVE ? options.threads() : 1;
        this.position = position;
        this.ranking = position.ranking(AMBITION);
        this.findings =
                new Findings(position, ranking, symmetries, new Prover(symmetries, threads, options.progress()));
        this.lookahead = new Lookahead(position, ranking, findings);
        this.budget = budget(position, options.effort());
    }

    /** An analysis that has proved the position's value, or spent all that the options allow in trying. */
    static Analysis of(Position position, Symmetries symmetries, SearchOptions options) {
        Analysis analysis = new Analysis(position, symmetries, options);
        analysis.findValue(options.effort() == Effort.PROVE ? UNLIMITED : analysis.budget);
        return analysis;
    }

    Value value() {
        return findings.valueOf(position.empty());
    }

    Value valueOf(long move) {
        return findings.valueOf(move);
    }

    /** Works on the values of these moves. An unknown position gets no more work, so as to agree with the advice. */
    void evaluate(long moves) {
        long deadline = value() == Value.UNKNOWN ? 0 : findings.work() + budget / 2;
        for (long allowance = FIRST_ALLOWANCE; isOpen(moves) && findings.work() < deadline; allowance *= 2) {
            for (long move : findings.distinct(moves)) {
                askIfWinning(move, allowance, deadline);
                askIfLosing(move, allowance, deadline);
            }
        }
    }

    /** The moves that are equally best. */
    long bestMoves() {
        return switch (value()) {
            case WIN -> quickestWins();
            case LOSS -> lookahead.longestDefences(allowanceForChoice());
            case DRAW ->
                position.emptyCount() <= Traps.MOST_EMPTY_CELLS ? Traps.best(position) : ranking.best(findings.safe());
            case UNKNOWN ->
                findings.withImages(ranking.first(findings.safe() != 0 ? findings.safe() : findings.mayLose()));
        };
    }

    private static long budget(Position position, Effort effort) {
        if (effort == Effort.QUICK) {
            return 0;
        }
        return position.emptyCount() <= MOST_EMPTY_CELLS_ALWAYS_SOLVED ? UNLIMITED : NORMAL_BUDGET;
    }

    /** Works in rounds of doubling length, so that one hard question cannot starve an easy one. */
    private void findValue(long deadline) {
        for (long allowance = FIRST_ALLOWANCE; value() == Value.UNKNOWN && findings.work() < deadline; allowance *= 2) {
            if (allowance <= LONGEST_LOOKAHEAD) {
                lookahead.quickestWins(allowance);
                lookahead.testFavourites(allowance);
            }
            seekWin(allowance, deadline);
            // In an even position, refuting every win also proves every move safe.
            if (!position.isEven()) {
                seekSafety(allowance, deadline);
            }
        }
        lookahead.testFavourites(Math.min(deadline, LONGEST_LOOKAHEAD));
    }

    private void seekWin(long allowance, long deadline) {
        int rank = 1;
        for (long move : findings.distinct(findings.mayWin())) {
            if (findings.winning() == 0) {
                askIfWinning(move, allowance / rank++, deadline);
            }
        }
    }

    private void seekSafety(long allowance, long deadline) {
        int rank = 1;
        for (long move : findings.distinct(findings.mayLose())) {
            if (findings.safe() == 0) {
                askIfLosing(move, allowance / rank++, deadline);
            }
        }
    }

    private void askIfWinning(long move, long allowance, long deadline) {
        if ((move & findings.mayWin()) != 0) {
            findings.winsWithin(move, NO_HORIZON, Math.min(allowance, deadline - findings.work()));
        }
    }

    private void askIfLosing(long move, long allowance, long deadline) {
        if ((move & findings.mayLose()) != 0) {
            findings.losesWithin(move, NO_HORIZON, Math.min(allowance, deadline - findings.work()));
        }
    }

    private boolean isOpen(long moves) {
        return (moves & (findings.mayWin() | findings.mayLose())) != 0;
    }

    /** What is left of the budget, but enough to choose well even if the value took it all. */
    private long allowanceForChoice() {
        return Math.max(budget - findings.work(), budget / 4);
    }

    private long quickestWins() {
        long quickest = lookahead.quickestWins(allowanceForChoice());
        return quickest != 0 ? quickest : findings.winning();
    }
}
