package games.yomi.hitblow.solver;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the clues to blame when no secret fits them all.
 *
 * <p>A set of clues conflicts when every secret breaks one of them. So each secret that fits a trial set is a witness:
 * any conflict must include a clue that it breaks. The search branches on those clues.
 */
public final class Conflicts {
    /** About half a second of work, where checking one witness costs 1. */
    private static final long BUDGET = 150_000_000;

    private static final long WORK_PER_STEP = 3;
    private static final long WORK_PER_SCORE = 15;
    /** Of this many fitting secrets, the one that breaks fewest clues becomes the witness. */
    private static final int WITNESSES_COMPARED = 8;

    private static final Comparator<BitSet> FEWEST_FIRST = Comparator.comparingInt(BitSet::cardinality);

    private final PackedRules rules;
    private final List<Clue> clues;
    /** For each witness, the indexes of the clues that it breaks. Fewest first, so that the search branches least. */
    private final List<BitSet> witnesses = new ArrayList<>();

    private long workLeft = BUDGET;

    private Conflicts(HitBlowRules rules, List<Clue> clues) {
        this.rules = new PackedRules(rules);
        this.clues = clues;
    }

    /**
     * A smallest set of clues that no secret fits, in their given order, or none if some secret fits all.
     *
     * <p>Dozens of clues on long codes can make the smallest too hard to find. The set is then one from which no clue
     * can be dropped.
     */
    public static List<Clue> smallest(HitBlowRules rules, List<Clue> clues) {
        return new Conflicts(rules, clues).find();
    }

    private List<Clue> find() {
        BitSet best = new BitSet();
        best.set(0, clues.size());
        if (!isConflict(best)) {
            return List.of();
        }
        for (int clue = clues.size() - 1; clue >= 0; clue--) {
            best.clear(clue);
            best.set(clue, !isConflict(best));
        }
        for (int size = 1; size < best.cardinality(); size++) {
            BitSet chosen = new BitSet();
            if (extend(chosen, new BitSet(), size)) {
                return select(chosen);
            }
        }
        return select(best);
    }

    /** Tries to make the chosen clues conflict by adding at most {@code room} more, none of them excluded. */
    private boolean extend(BitSet chosen, BitSet excluded, int room) {
        if (workLeft < 0) {
            return false;
        }
        if (unrefutedWitness(chosen).isEmpty() && isConflict(chosen)) {
            return true;
        }
        if (room == 0) {
            return false;
        }
        BitSet options = (BitSet) unrefutedWitness(chosen).orElseThrow().clone();
        options.andNot(excluded);
        BitSet tried = (BitSet) excluded.clone();
        for (int clue = options.nextSetBit(0); clue >= 0; clue = options.nextSetBit(clue + 1)) {
            chosen.set(clue);
            if (extend(chosen, tried, room - 1)) {
                return true;
            }
            chosen.clear(clue);
            tried.set(clue);
        }
        return false;
    }

    private Optional<BitSet> unrefutedWitness(BitSet chosen) {
        for (BitSet broken : witnesses) {
            workLeft--;
            if (!broken.intersects(chosen)) {
                return Optional.of(broken);
            }
        }
        return Optional.empty();
    }

    /** Whether no secret fits the chosen clues. If one does, it is kept as a witness. */
    private boolean isConflict(BitSet chosen) {
        List<BitSet> found = new ArrayList<>();
        SecretWalk walk = new SecretWalk(rules, select(chosen));
        long steps = walk.forEach((secret, bag) -> {
            found.add(brokenBy(rules.unpack(secret)));
            return found.size() < WITNESSES_COMPARED;
        });
        workLeft -= WORK_PER_STEP * steps + WORK_PER_SCORE * found.size() * clues.size();
        found.stream().min(FEWEST_FIRST).ifPresent(witness -> {
            witnesses.add(witness);
            witnesses.sort(FEWEST_FIRST);
            workLeft -= witnesses.size();
        });
        return found.isEmpty();
    }

    private BitSet brokenBy(Code secret) {
        BitSet broken = new BitSet();
        for (int clue = 0; clue < clues.size(); clue++) {
            broken.set(clue, !clues.get(clue).fits(secret));
        }
        return broken;
    }

    private List<Clue> select(BitSet chosen) {
        return chosen.stream().mapToObj(clues::get).toList();
    }
}
