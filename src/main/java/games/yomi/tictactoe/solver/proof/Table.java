package games.yomi.tictactoe.solver.proof;

import java.util.HashMap;
import java.util.Map;

/** The positions proved so far. */
final class Table {
    private final Map<Long, Verdict> verdicts = new HashMap<>();

    Verdict find(long key) {
        return verdicts.getOrDefault(key, Verdict.UNKNOWN);
    }

    void store(long key, Verdict verdict) {
        if (verdicts.size() > 500_000) {
            verdicts.clear();
        }
        verdicts.put(key, verdict);
    }
}
