package games.yomi.hitblow.solver;

import games.yomi.game.Level;
import games.yomi.game.SearchOptions;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** The computer's side of a game. It is given clues and never the secret. */
public final class Guesser {
    private static final int EASY_MEMORY = 2;
    private static final int NORMAL_MEMORY = 3;

    private final HitBlowSolver solver;
    private final Level level;

    public Guesser(HitBlowSolver solver, Level level) {
        this.solver = solver;
        this.level = level;
    }

    /** The next guess within the rules' own limit on tries. */
    public Code next(List<Clue> clues, Random random) {
        return next(clues, Deadline.of(solver.packedRules().unpacked(), clues), random);
    }

    /** A guess not made before. The clues must fit some secret and hold no win. Only {@code BEST} uses the deadline. */
    public Code next(List<Clue> clues, Deadline deadline, Random random) {
        return switch (level) {
            case EASY -> randomFitting(EASY_MEMORY, clues, random);
            case NORMAL -> randomFitting(NORMAL_MEMORY, clues, random);
            case HARD -> randomFitting(clues.size(), clues, random);
            case BEST -> solver.advise(clues, deadline, SearchOptions.NORMAL).guess();
        };
    }

    /** A random secret that fits the last {@code memory} clues, or under the hard rule all of them. */
    private Code randomFitting(int memory, List<Clue> clues, Random random) {
        PackedRules rules = solver.packedRules();
        int forgotten = rules.isHard() ? 0 : Math.max(0, clues.size() - memory);
        SecretWalk walk = new SecretWalk(rules, clues.subList(forgotten, clues.size()));
        Set<Code> made = clues.stream().map(Clue::guess).collect(Collectors.toSet());
        int count = walk.count();
        // The real secret fits and has not been guessed, so this ends.
        while (true) {
            Code guess = rules.unpack(walk.secretAt(random.nextInt(count)));
            if (!made.contains(guess)) {
                return guess;
            }
        }
    }
}
