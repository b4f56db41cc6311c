package games.yomi.hitblow.solver;

/** The memory that a job may count on, so that one which cannot fit is refused before it starts. */
record MemoryBudget(long bytes) {
    private static final long MEGABYTE = 1 << 20;
    private static final long PROGRAM_BYTES = 16 * MEGABYTE;

    static MemoryBudget ofMaxHeap() {
        return new MemoryBudget(Runtime.getRuntime().maxMemory());
    }

    /** How many jobs of this size can run at once in half the heap: at least one, and at most as many as wanted. */
    int jobsAtOnce(int wanted, long jobBytes) {
        return (int) Math.max(1, Math.min(wanted, bytes / 2 / jobBytes));
    }

    /** Refuses a job too large for the heap. */
    void requireRoomFor(long jobBytes) {
        if (neededFor(jobBytes) > bytes) {
            throw SolverReason.NEEDS_MORE_MEMORY.refuse(
                    (neededFor(jobBytes) + MEGABYTE - 1) / MEGABYTE, bytes / MEGABYTE);
        }
    }

    /**
     * The memory that a job may use beyond its own size: half of what it leaves free. Refuses a job that does not fit.
     */
    long spareBeside(long jobBytes) {
        requireRoomFor(jobBytes);
        return (bytes - neededFor(jobBytes)) / 2;
    }

    /** Adds room for the program itself, and a quarter for the garbage collector. */
    private static long neededFor(long jobBytes) {
        return PROGRAM_BYTES + jobBytes + jobBytes / 4;
    }
}
