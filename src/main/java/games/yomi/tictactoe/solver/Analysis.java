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
    private static final long FIRST_ALLOWANCE = 20_000;
    private static final long MOST_LOOKAHEAD_A_ROUND = 6_000_000;
    private static final int ALWAYS_SOLVED_EMPTY_CELLS = 16;

    private final Position position;
    private final Ranking ranking;
    private final Prover prover;
    private final Findings findings;
    private final Lookahead lookahead;
    private final long budget;

    private Analysis(Position position, Symmetries symmetries, Prover prover, long budget) {
        this.position = position;
        this.prover = prover;
        this.budget = budget;
        this.ranking = position.ranking();
        this.findings = new Findings(position, symmetries, prover);
        this.lookahead = new Lookahead(position, ranking, findings, prover);
    }

    /** An analysis that has proved the position's value, or spent all that the options allow in trying. */
    static Analysis of(Position position, Symmetries symmetries, SearchOptions options) {
        long budget = position.emptyCount() <= ALWAYS_SOLVED_EMPTY_CELLS ? UNLIMITED : NORMAL_BUDGET;
        Analysis analysis = new Analysis(
                position,
                symmetries,
                new Prover(symmetries, options.effort() == Effort.PROVE ? options.threads() : 1, options.progress()),
                options.effort() == Effort.QUICK ? 0 : budget);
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
        if (value() == Value.UNKNOWN) {
            return;
        }
        long deadline = prover.work() + budget / 2;
        long allowance = FIRST_ALLOWANCE;
        while ((moves & (findings.mayWin() | findings.mayLose())) != 0 && prover.work() < deadline) {
            askWhetherWinning(moves, allowance, deadline, false);
            askWhetherLosing(moves, allowance, deadline, false);
            allowance *= 2;
        }
    }

    /** The moves that are equally best. */
    long bestMoves() {
        return switch (value()) {
            case WIN -> quickestWins();
            case LOSS -> longestDefences();
            case DRAW ->
                position.emptyCount() <= Traps.MOST_EMPTY_CELLS && budget > 0
                        ? Traps.best(position)
                        : ranking.best(findings.safe());
            case UNKNOWN -> ranking.best(findings.safe() != 0 ? findings.safe() : findings.mayLose());
        };
    }

    /** Works in rounds of doubling length, so that one hard question cannot starve an easy one. */
    private void findValue(long deadline) {
        for (long allowance = FIRST_ALLOWANCE; value() == Value.UNKNOWN && prover.work() < deadline; allowance *= 2) {
            if (allowance <= MOST_LOOKAHEAD_A_ROUND) {
                lookahead.deepen(Math.min(allowance, deadline - prover.work()));
            }
            askWhetherWinning(position.empty(), allowance, deadline, true);
            askWhetherLosing(position.empty(), allowance, deadline, true);
        }
    }

    private void askWhetherWinning(long moves, long allowance, long deadline, boolean oneIsEnough) {
        long untried = moves & findings.mayWin();
        for (int rank = 1; untried != 0 && !(oneIsEnough && findings.winning() != 0); rank++) {
            long move = ranking.first(untried);
            findings.winsWithin(move, NO_HORIZON, Math.min(allowance / rank, deadline - prover.work()));
            untried &= ~findings.withImages(move);
        }
    }

    private void askWhetherLosing(long moves, long allowance, long deadline, boolean oneIsEnough) {
        long untried = moves & findings.mayLose();
        for (int rank = 1; untried != 0 && !(oneIsEnough && findings.safe() != 0); rank++) {
            long move = ranking.first(untried);
            findings.losesWithin(move, NO_HORIZON, Math.min(allowance / rank, deadline - prover.work()));
            untried &= ~findings.withImages(move);
        }
    }

    private long quickestWins() {
        lookahead.deepen(budget - prover.work());
        return lookahead.quickestWins() != 0 ? lookahead.quickestWins() : findings.winning();
    }

    private long longestDefences() {
        lookahead.deepen(budget - prover.work());
        return lookahead.longestDefences();
    }
}
