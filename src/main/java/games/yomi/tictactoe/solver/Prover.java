package games.yomi.tictactoe.solver;

import games.yomi.game.Daemons;
import games.yomi.game.Progress;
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
    private final Table table = new Table();
    private final Defences defences = new Defences();
    private final Claims claims = new Claims();
    private final AtomicLong positions = new AtomicLong();
    private final Worker leader;
    private final List<Worker> helpers = new ArrayList<>();

    /** With one thread, the same questions always get the same answers. With more, only proved answers do. */
    Prover(Symmetries symmetries, int threads, Progress progress) {
        this.symmetries = symmetries;
        this.threads = threads;
        this.progress = progress;
        this.leader = new Worker();
    }

    /** The work that the calling thread has spent on all questions so far. */
    long work() {
        return leader.meter.work();
    }

    /** Answers, unless that takes more work than the allowance. */
    Verdict ask(Question question, long allowance) {
        if (allowance <= 0) {
            return Verdict.UNKNOWN;
        }
        if (threads == 1 || allowance <= LEAST_SHARED_ALLOWANCE) {
            leader.meter.allow(allowance);
            return leader.answer(question);
        }
        Verdict verdict = ask(question, LEAST_SHARED_ALLOWANCE);
        return verdict != Verdict.UNKNOWN ? verdict : askTogether(question, allowance);
    }

    /** Helpers search the same question, and the leader finds what they prove in the table. */
    private Verdict askTogether(Question question, long allowance) {
        table.growFully();
        claims.share();
        while (helpers.size() < threads - 1) {
            helpers.add(new Worker());
        }
        List<Thread> running = new ArrayList<>();
        for (Worker helper : helpers) {
            helper.meter.allow(allowance);
            running.add(Daemons.start("tictactoe-proof", () -> helper.answer(question)));
        }
        try {
            leader.meter.allow(allowance);
            return leader.answer(question);
        } finally {
            helpers.forEach(helper -> helper.meter.stop());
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
        final Meter meter = new Meter(progress, positions);
        private final Search search = new Search(symmetries, table, defences, claims, meter);
        private final Node root = new Node(0);

        Verdict answer(Question question) {
            return search.answer(question, root);
        }
    }
}
