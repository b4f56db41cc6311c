package games.yomi.hitblow.solver;

import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.ArrayList;
import java.util.List;

/** The secrets that fit some clues. They are generated on demand and never stored, as there may be ten million. */
public final class Candidates {
    private final PackedRules rules;
    private final SecretWalk walk;
    private final int size;

    private Candidates(PackedRules rules, List<Clue> clues) {
        this.rules = rules;
        this.walk = new SecretWalk(rules, clues);
        this.size = walk.count();
    }

    /** The clues may conflict, which leaves no candidate. */
    public static Candidates of(HitBlowRules rules, List<Clue> clues) {
        return new Candidates(new PackedRules(rules), clues);
    }

    public int size() {
        return size;
    }

    /** The lowest candidates in ascending order, as many as asked for or as there are. */
    public List<Code> first(int count) {
        List<Code> codes = new ArrayList<>();
        if (count > 0) {
            walk.forEach((secret, bag) -> {
                codes.add(rules.unpack(secret));
                return codes.size() < count;
            });
        }
        return List.copyOf(codes);
    }
}
