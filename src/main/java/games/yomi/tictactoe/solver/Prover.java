package games.yomi.tictactoe.solver;

import games.yomi.game.Daemons;
import games.yomi.game.Progress;
import games.yomi.tictactoe.solver.Question.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Answers questions about one board, and reuses what earlier answers proved. It serves one caller at a time. */
final class Prover {
    /** An allowance that is never spent, and small enough to add to the work done. */
    static final long UNLIMITED = Long.MAX_VALUE / 4;

    // A smaller allowance is spent before more threads could help.
    private static final long LEAST_SHARED_ALLOWANCE = 5_000_000;

    private final Symmetries symmetries;
    private final int threads;
    private final Progress progress;
    private final TranspositionTable table = new TranspositionTable();
    private final DefenceCache defences = new DefenceCache();
    private final BusyMoves busyMoves = new BusyMoves();
    private final AtomicLong positions = new AtomicLong();
    private final Worker leader;
    private final List<Worker> helpers = new ArrayList<>();

    /** A prover for short searches: it has one thread, ignores symmetry and reports no progress. */
    Prover() {
        this(Symmetries.NONE, 1, Progress.NONE);
    }

    /** With several threads, timing can decide whether an answer is unknown, but never changes a proved one. */
    Prover(Symmetries symmetries, int threads, Progress progress) {
        this.symmetries = symmetries;
        this.threads = threads;
        this.progress = progress;
        this.leader = new Worker();
    }

    Symmetries symmetries() {
        return symmetries;
    }

    /** The work that the calling thread has spent on all questions so far. */
    long work() {
        return leader.counter.work();
    }

    /** Answers, unless that takes more work than the allowance. */
    Answer ask(Question question, long allowance) {
        if (allowance <= 0) {
            return Answer.UNKNOWN;
        }
        if (threads == 1 || allowance <= LEAST_SHARED_ALLOWANCE) {
            leader.counter.allow(allowance);
            return leader.answer(question);
        }
        Answer answer = ask(question, LEAST_SHARED_ALLOWANCE);
        return answer != Answer.UNKNOWN ? answer : askTogether(question, allowance);
    }

    /** Helpers search the same question, and the leader finds what they prove in the table. */
    private Answer askTogether(Question question, long allowance) {
        table.growFully();
        busyMoves.enable();
        while (helpers.size() < threads - 1) {
            helpers.add(new Worker());
        }
        List<Thread> running = new ArrayList<>();
        for (Worker helper : helpers) {
            helper.counter.allow(allowance);
            running.add(Daemons.start("tictactoe-proof", () -> helper.answer(question)));
        }
        try {
            leader.counter.allow(allowance);
            return leader.answer(question);
        } finally {
            helpers.forEach(helper -> helper.counter.stop());
            running.forEach(Prover::join);
        }
    }

    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The proof was interrupted", e);
        }
    }

    /** What each thread has to itself. */
    private final class Worker {
        final WorkCounter counter = new WorkCounter(progress, positions);
        private final Search search = new Search(symmetries, table, defences, busyMoves, counter);
        private final Node root = new Node(0);

        Answer answer(Question question) {
            return search.answer(question, root);
        }
    }
}
