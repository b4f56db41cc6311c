package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.HitBlowRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The facts known so far, implied ones included, and where each came from. */
final class Knowledge {
    /**
     * A fact as it was stated.
     *
     * @param number its number if a step concluded it, and otherwise 0
     * @param source the inference that found it inside the present argument, if one did
     */
    record Entry(Fact fact, int number, @Nullable Inference source) {}

    /** The slots for each digit: one for each place, and one for each number of occurrences. */
    private static final int STATEMENTS = 2 * HitBlowRules.MAX_DIGITS;

    private final HitBlowRules rules;
    private final @Nullable Entry[] entries;

    Knowledge(HitBlowRules rules) {
        this.rules = rules;
        this.entries = new Entry[2 * STATEMENTS * HitBlowRules.MAX_SYMBOLS];
    }

    Knowledge(Knowledge original) {
        this.rules = original.rules;
        this.entries = original.entries.clone();
    }

    boolean has(Fact fact) {
        return entries[index(fact)] != null;
    }

    boolean hasAll(List<Fact> facts) {
        for (int i = 0; i < facts.size(); i++) {
            if (!has(facts.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** The stated facts that make these known. */
    List<Entry> entries(List<Fact> facts) {
        List<Entry> stated = new ArrayList<>();
        for (Fact fact : facts) {
            Entry entry = entries[index(fact)];
            if (entry != null) {
                stated.add(entry);
            }
        }
        return stated;
    }

    void add(Entry entry) {
        // "5 is out" is the plainest reason why 5 is not at a place, so it replaces an older one.
        boolean replaces = entry.number() > 0 && entry.fact().isOut();
        for (Fact fact : entry.fact().implied(rules)) {
            if (replaces || !has(fact)) {
                entries[index(fact)] = entry;
            }
        }
    }

    /** How many unknown facts these would add, implied ones included. */
    int gain(List<Fact> facts) {
        int gain = 0;
        for (Fact fact : facts) {
            for (Fact implied : fact.implied(rules)) {
                gain += has(implied) ? 0 : 1;
            }
        }
        return gain;
    }

    private static int index(Fact fact) {
        int statement = fact.hasPlace() ? fact.place() : STATEMENTS - fact.times();
        return 2 * (fact.digit() * STATEMENTS + statement) + (fact.holds() ? 1 : 0);
    }
}
