package games.yomi.cli;

/** Exit statuses. The JVM itself gives 143 for SIGTERM. */
final class Exit {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int INTERRUPTED = 130;

    private Exit() {}
}
