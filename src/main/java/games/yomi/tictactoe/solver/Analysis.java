package games.yomi.tictactoe.solver;

import static games.yomi.tictactoe.solver.Question.NO_HORIZON;

import games.yomi.game.Effort;
import games.yomi.game.SearchOptions;
import java.util.Optional;

/** Spends a budget of work on one position: first on its value, then on the choice of move. */
final class Analysis {
    static final long NORMAL_BUDGET = 40_000_000;
    private static final int MOST_EMPTY_CELLS_ALWAYS_SOLVED = 16;

    // An allowance is the part of the budget that one step may spend.
    static final long FIRST_ALLOWANCE = 20_000;
    private static final long SHORT_SEARCH_ALLOWANCE = 3_000_000;

    // Favouring its own lines wins more games, and costs little because the search checks the chosen move.
    private static final int OWN_LINE_WEIGHT = 3;

    private final Position position;
    private final Ranking ranking;
    private final Prover prover;
    private final RootMoves rootMoves;
    private final long budget;
    private long bookMove;

    private Analysis(NormalForm form, SearchOptions options) {
        // With several threads, what a limited budget proves would depend on timing.
        int threads = options.effort() == Effort.PROVE ? options.threads() : 1;
        this.position = form.position();
        this.ranking = position.ranking(OWN_LINE_WEIGHT);
        this.prover = new Prover(Symmetries.of(form.rules()), threads, options.progress());
        this.rootMoves = new RootMoves(position, ranking, prover);
        this.budget = budget(position, options.effort());
    }

    /** An analysis that has read the position's value in the book, or else has searched for it. */
    static Analysis of(NormalForm form, SearchOptions options) {
        Optional<OpeningBook.Entry> entry =
                options.effort() == Effort.NORMAL ? OpeningBook.lookUp(form) : Optional.empty();
        if (entry.isEmpty()) {
            return withoutBook(form, options);
        }
        Analysis analysis = new Analysis(form, options);
        analysis.rootMoves.addBookEntry(entry.get());
        analysis.bookMove = entry.get().move();
        return analysis;
    }

    /** An analysis that has proved the position's value, or spent all that the options allow in trying. */
    static Analysis withoutBook(NormalForm form, SearchOptions options) {
        Analysis analysis = new Analysis(form, options);
        analysis.findValue(options.effort() == Effort.PROVE ? Prover.UNLIMITED : analysis.budget);
        return analysis;
    }

    Position position() {
        return position;
    }

    /** The prover, which remembers what the analysis has proved. */
    Prover prover() {
        return prover;
    }

    Value value() {
        return rootMoves.valueOf(position.empty());
    }

    Value valueOf(long move) {
        return rootMoves.valueOf(move);
    }

    /** Searches for the values of these moves, unless the position's is unknown: they could contradict the advice. */
    void evaluate(long moves) {
        long workLimit = value() == Value.UNKNOWN ? 0 : prover.work() + budget / 2;
        for (long allowance = FIRST_ALLOWANCE; anyUnknown(moves) && prover.work() < workLimit; allowance *= 2) {
            for (long move : rootMoves.distinct(moves)) {
                askIfWinning(move, allowance, workLimit);
                askIfLosing(move, allowance, workLimit);
            }
        }
    }

    /** The moves that are equally best. */
    long bestMoves() {
        if (bookMove != 0) {
            return rootMoves.withImages(bookMove);
        }
        return switch (value()) {
            case WIN -> quickestWins();
            case LOSS -> rootMoves.longestDefences(allowanceForChoice());
            case DRAW ->
                position.emptyCount() <= Expectimax.MOST_EMPTY_CELLS ? Expectimax.best(position) : quietDraws();
            case UNKNOWN ->
                rootMoves.withImages(
                        ranking.firstBest(rootMoves.safe() != 0 ? rootMoves.safe() : rootMoves.lossUnknown()));
        };
    }

    private static long budget(Position position, Effort effort) {
        if (effort == Effort.QUICK) {
            return 0;
        }
        return position.emptyCount() <= MOST_EMPTY_CELLS_ALWAYS_SOLVED ? Prover.UNLIMITED : NORMAL_BUDGET;
    }

    /** Works in rounds of doubling length, so that one hard question cannot starve an easy one. */
    private void findValue(long workLimit) {
        for (long allowance = FIRST_ALLOWANCE; value() == Value.UNKNOWN && prover.work() < workLimit; allowance *= 2) {
            if (allowance <= SHORT_SEARCH_ALLOWANCE) {
                rootMoves.quickestWins(allowance);
                rootMoves.findShortLosses(allowance);
            }
            seekWin(allowance, workLimit);
            // In a balanced position, refuting every win also proves every move safe.
            if (!position.isBalanced()) {
                seekSafety(allowance, workLimit);
            }
        }
        rootMoves.findShortLosses(Math.min(workLimit, SHORT_SEARCH_ALLOWANCE));
    }

    private void seekWin(long allowance, long workLimit) {
        int unknown = 0;
        for (long move : rootMoves.distinct(rootMoves.winUnknown())) {
            if (rootMoves.winning() == 0) {
                askIfWinning(move, share(allowance, unknown), workLimit);
                unknown += Long.bitCount(move & rootMoves.winUnknown());
            }
        }
    }

    private void seekSafety(long allowance, long workLimit) {
        int unknown = 0;
        for (long move : rootMoves.distinct(rootMoves.lossUnknown())) {
            if (rootMoves.safe() == 0) {
                askIfLosing(move, share(allowance, unknown), workLimit);
                unknown += Long.bitCount(move & rootMoves.lossUnknown());
            }
        }
    }

    /** Most of a round goes to the likeliest moves, since one finished proof is worth more than many begun. */
    private static long share(long allowance, int betterMovesUnknown) {
        long rank = betterMovesUnknown + 1L;
        return allowance / (rank * rank);
    }

    private void askIfWinning(long move, long allowance, long workLimit) {
        if ((move & rootMoves.winUnknown()) != 0) {
            rootMoves.winsWithin(move, NO_HORIZON, Math.min(allowance, workLimit - prover.work()));
        }
    }

    private void askIfLosing(long move, long allowance, long workLimit) {
        if ((move & rootMoves.lossUnknown()) != 0) {
            rootMoves.losesWithin(move, NO_HORIZON, Math.min(allowance, workLimit - prover.work()));
        }
    }

    private boolean anyUnknown(long moves) {
        return (moves & (rootMoves.winUnknown() | rootMoves.lossUnknown())) != 0;
    }

    /** What is left of the budget, but enough to choose well even if the value took it all. */
    private long allowanceForChoice() {
        return Math.max(budget - prover.work(), budget / 4);
    }

    /** A threat that does not win is simply blocked, so a safe move that makes none keeps more chances. */
    private long quietDraws() {
        long quiet = position.empty() & ~position.moverLines().threatCells();
        long workLimit = prover.work() + SHORT_SEARCH_ALLOWANCE;
        for (long move : rootMoves.distinct(quiet)) {
            askIfLosing(move, SHORT_SEARCH_ALLOWANCE, workLimit);
            if ((move & rootMoves.safe()) != 0) {
                return ranking.best(quiet & rootMoves.safe());
            }
        }
        return ranking.best(rootMoves.safe());
    }

    private long quickestWins() {
        long quickest = rootMoves.quickestWins(allowanceForChoice());
        return quickest != 0 ? quickest : rootMoves.winning();
    }
}
