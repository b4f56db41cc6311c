package games.yomi.hitblow.coach;

import games.yomi.game.Level;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowJudge;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.coach.deduction.Argument.Technique;
import games.yomi.hitblow.coach.deduction.Deductions;
import games.yomi.hitblow.coach.deduction.Step;
import games.yomi.hitblow.solver.packed.PackedRules;
import games.yomi.hitblow.solver.packed.SecretWalk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Draws puzzles until one has the level asked for. */
public final class PuzzleMaker {
    /** No new draw starts after this much work, in partial secrets and terms examined, or after this many draws. */
    private static final long MOST_WORK = 8_000_000;

    private static final int MOST_DRAWS = 500;

    private final HitBlowRules rules;
    private final PackedRules packed;
    private final Random random;
    private long work;

    private PuzzleMaker(HitBlowRules rules, Random random) {
        this.rules = rules;
        this.packed = new PackedRules(rules);
        this.random = random;
    }

    /** A puzzle of a level, or the nearest found within a fixed amount of work. */
    public static Puzzle make(HitBlowRules rules, Level level, Random random) {
        Technique wanted = switch (level) {
            case EASY -> Technique.COUNTING;
            case NORMAL -> Technique.COMPARISON;
            case HARD -> Technique.SUPPOSITION;
            case BEST -> throw new IllegalArgumentException("Puzzles are easy, normal or hard");
        };
        return new PuzzleMaker(rules, random).nearest(wanted);
    }

    private Puzzle nearest(Technique wanted) {
        Puzzle best = draw();
        for (int draws = 1; best.hardest() != wanted && draws < MOST_DRAWS && work < MOST_WORK; draws++) {
            Puzzle puzzle = draw();
            if (distance(puzzle, wanted) < distance(best, wanted)) {
                best = puzzle;
            }
        }
        return best;
    }

    /** How far a puzzle is from the level wanted. One that needs exhaustion has no explanation, so it comes last. */
    private static int distance(Puzzle puzzle, Technique wanted) {
        return puzzle.hardest() == Technique.EXHAUSTION
                ? Integer.MAX_VALUE
                : Math.abs(puzzle.hardest().compareTo(wanted));
    }

    private Puzzle draw() {
        Code secret = rules.randomSecret(random);
        List<Clue> clues = new ArrayList<>();
        Optional<Code> other = otherSecret(secret, clues);
        while (other.isPresent()) {
            clues.add(clueAgainst(other.get(), secret));
            other = otherSecret(secret, clues);
        }
        // The last clue is always needed, since it ruled out the last other secret. Drop any earlier one that is not.
        for (int i = clues.size() - 2; i >= 0; i--) {
            Clue clue = clues.remove(i);
            if (otherSecret(secret, clues).isPresent()) {
                clues.add(i, clue);
            }
        }
        return new Puzzle(secret, List.copyOf(clues), hardest(clues));
    }

    private Clue clueAgainst(Code other, Code secret) {
        while (true) {
            Code guess = rules.randomSecret(random);
            Clue clue = new Clue(guess, HitBlowJudge.score(secret, guess));
            if (!clue.isWin() && !clue.fits(other)) {
                return clue;
            }
        }
    }

    /** Another secret that fits the clues. */
    private Optional<Code> otherSecret(Code secret, List<Clue> clues) {
        long own = packed.pack(secret);
        List<Code> others = new ArrayList<>();
        work += new SecretWalk(packed, clues).forEach((other, bag) -> {
            if (other != own) {
                others.add(packed.unpack(other));
            }
            return others.isEmpty();
        });
        return others.stream().findFirst();
    }

    private Technique hardest(List<Clue> clues) {
        Deductions deductions = new Deductions(rules, clues);
        Technique hardest = Technique.COUNTING;
        for (Step step : deductions.remaining()) {
            if (step.argument().technique().compareTo(hardest) > 0) {
                hardest = step.argument().technique();
            }
        }
        work += deductions.work();
        return hardest;
    }
}
