package games.yomi.hitblow.coach;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * How a guess divides the secrets that fit: into one group for each score that it can get.
 *
 * @param groups their sizes, the largest first
 * @param canWin whether the guess is one of the secrets, and so a group of its own
 */
public record Partition(Code guess, List<Integer> groups, boolean canWin) {
    static Partition of(HitBlowRules rules, List<Clue> clues, Code guess) {
        PackedRules packed = new PackedRules(rules);
        int[] sizes = new SecretWalk(packed, clues).partSizes(packed.pack(guess));
        List<Integer> groups = Arrays.stream(sizes)
                .filter(size -> size > 0)
                .boxed()
                .sorted(Comparator.reverseOrder())
                .toList();
        return new Partition(guess, groups, sizes[PackedRules.WIN] > 0);
    }

    /** The most secrets that its score can leave. */
    public int largest() {
        return groups.get(0);
    }

    /** How many secrets its score leaves on average. */
    public double average() {
        return groups.stream().mapToDouble(size -> (double) size * size).sum()
                / groups.stream().mapToInt(size -> size).sum();
    }

    boolean tellsNothing() {
        return groups.size() == 1 && !canWin;
    }
}
