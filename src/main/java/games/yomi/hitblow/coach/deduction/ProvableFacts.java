package games.yomi.hitblow.coach.deduction;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.ArrayList;
import java.util.List;

/** The facts that hold in every secret that fits some clues, found by visiting each. Sets of symbols are bit masks. */
final class ProvableFacts {
    private final HitBlowRules rules;
    private final PackedRules packed;
    private final int[] seenAt;
    private final long work;
    private int seenAbsent;
    private int secrets;

    ProvableFacts(HitBlowRules rules, List<Clue> clues) {
        this.rules = rules;
        this.packed = new PackedRules(rules);
        this.seenAt = new int[rules.digits()];
        this.work = new SecretWalk(packed, clues).forEach(this::visit);
    }

    int secrets() {
        return secrets;
    }

    long work() {
        return work;
    }

    /** Every fact that the clues prove, those without a place first. */
    List<Fact> facts() {
        List<Fact> facts = new ArrayList<>();
        int seen = 0;
        for (int symbols : seenAt) {
            seen |= symbols;
        }
        for (int symbol = 0; symbol < rules.symbols(); symbol++) {
            addIfSettled(facts, Fact.in(rules.lowestDigit() + symbol), has(seen, symbol), has(seenAbsent, symbol));
        }
        for (int place = 0; place < seenAt.length; place++) {
            for (int symbol = 0; symbol < rules.symbols(); symbol++) {
                Fact fact = Fact.at(rules.lowestDigit() + symbol, place);
                addIfSettled(facts, fact, has(seenAt[place], symbol), seenAt[place] != 1 << symbol);
            }
        }
        return facts;
    }

    private static void addIfSettled(List<Fact> facts, Fact fact, boolean mayHold, boolean mayFail) {
        if (mayHold != mayFail) {
            facts.add(mayHold ? fact : fact.negated());
        }
    }

    private static boolean has(int symbols, int symbol) {
        return (symbols & (1 << symbol)) != 0;
    }

    private boolean visit(long secret, long bag) {
        secrets++;
        seenAbsent |= packed.absentFrom(bag);
        for (int place = 0; place < seenAt.length; place++) {
            seenAt[place] |= 1 << packed.symbolAt(secret, place);
        }
        return true;
    }
}
