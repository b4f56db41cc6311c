package games.yomi.hitblow.solver.exact;

import games.yomi.game.Progress;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * What the threads of one proof share besides the table of bounds.
 *
 * <p>Every thread runs the whole search, but puts off a guess that another is busy with. By the time it comes back to
 * that guess, the answer is in the table.
 */
final class SharedSearchState {
    /** Thrown to end a search that has used up its budget, or whose answer another thread has found. */
    static final class StoppedException extends RuntimeException {
        StoppedException() {
            super(null, null, false, false);
        }
    }

    private static final int BUSY_SLOTS = 1 << 12;
    private static final int POSITIONS_PER_REPORT = 1 << 8;

    private final AtomicLongArray busy = new AtomicLongArray(BUSY_SLOTS);
    private final AtomicLong positions = new AtomicLong();
    private final Progress progress;
    private volatile boolean finished;

    SharedSearchState(Progress progress) {
        this.progress = progress;
    }

    /** Marks a task as taken, and answers whether it was free. A hash collision only changes the order of work. */
    boolean claim(long task) {
        return busy.getAndSet(slot(task), task) != task;
    }

    void release(long task) {
        busy.compareAndSet(slot(task), task, 0);
    }

    void countPosition() {
        long done = positions.incrementAndGet();
        if (done % POSITIONS_PER_REPORT == 0) {
            progress.report(done, Progress.UNKNOWN_TOTAL);
        }
    }

    boolean isFinished() {
        return finished;
    }

    void setFinished(boolean finished) {
        this.finished = finished;
    }

    private static int slot(long task) {
        return (int) task & (BUSY_SLOTS - 1);
    }
}
