package games.yomi.tictactoe.solver;

import games.yomi.game.Progress;
import java.util.concurrent.atomic.AtomicLong;

/** Counts one thread's work against an allowance. A unit of work is about the time it takes to scan one line. */
final class WorkCounter {
    private static final int WORK_OF_POSITION = 8;
    private static final int WORK_OF_LOOK_UP = 16;
    private static final int WORK_OF_PAIRING_STEP = 8;
    private static final int POSITIONS_BETWEEN_REPORTS = 1 << 16;

    private final Progress progress;
    private final AtomicLong reportedByAllThreads;
    private int unreported;
    private long work;
    private volatile long workLimit;

    WorkCounter(Progress progress, AtomicLong reportedByAllThreads) {
        this.progress = progress;
        this.reportedByAllThreads = reportedByAllThreads;
    }

    long work() {
        return work;
    }

    void allow(long allowance) {
        workLimit = work + allowance;
    }

    /** Ends the allowance at once. Any thread may call this. */
    void stop() {
        workLimit = 0;
    }

    boolean isSpent() {
        return work >= workLimit;
    }

    void countPosition(Node node) {
        work += WORK_OF_POSITION + node.attack.count() + node.defence.count();
        if (++unreported == POSITIONS_BETWEEN_REPORTS) {
            progress.report(reportedByAllThreads.addAndGet(unreported), Progress.UNKNOWN_TOTAL);
            unreported = 0;
        }
    }

    void countLookUps(int moves) {
        work += (long) WORK_OF_LOOK_UP * moves;
    }

    void countPairing(int steps) {
        work += (long) WORK_OF_PAIRING_STEP * steps;
    }
}
