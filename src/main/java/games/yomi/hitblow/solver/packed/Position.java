package games.yomi.hitblow.solver.packed;

import games.yomi.game.Lists;
import games.yomi.hitblow.Clue;
import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Some clues, the tries left, and the secrets that fit: all of them, or an even sample where they are too many. */
public final class Position {
    private final PackedRules rules;
    private final List<Clue> clues;
    private final int size;
    private final long[] secrets;
    private final int triesLeft;

    private Position(PackedRules rules, List<Clue> clues, int size, long[] secrets, int triesLeft) {
        this.rules = rules;
        this.clues = clues;
        this.size = size;
        this.secrets = secrets;
        this.triesLeft = triesLeft;
    }

    /** The position with every secret that fits, however many, and no deadline. */
    public static Position complete(PackedRules rules, List<Clue> clues) {
        return sampled(rules, clues, rules.secretCount());
    }

    /** The position with a limited number of its secrets, and no deadline. */
    public static Position sampled(PackedRules rules, List<Clue> clues, int limit) {
        Sampler sampler = new Sampler(limit);
        new SecretWalk(rules, clues).forEach(sampler);
        return new Position(rules, List.copyOf(clues), sampler.seen, sampler.sample(), HitBlowRules.NO_LIMIT);
    }

    public Position completed() {
        return isComplete() ? this : complete(rules, clues).withTriesLeft(triesLeft);
    }

    public Position withTriesLeft(int tries) {
        return new Position(rules, clues, size, secrets, tries);
    }

    /** The same as {@link #sampled} gives for these clues, without walking the secrets again. */
    public Position limitedTo(int limit) {
        if (secrets.length <= limit) {
            return this;
        }
        Sampler sampler = new Sampler(limit);
        for (long secret : secrets) {
            sampler.offer(secret);
        }
        return new Position(rules, clues, size, sampler.sample(), triesLeft);
    }

    /**
     * The positions that a guess can lead to, leaving out a win. Each is made from the secrets kept, as if they were
     * all. After the last try they have no deadline, so that a strategy can follow every secret to its end.
     */
    public List<Position> after(long guess) {
        Code code = rules.unpack(guess);
        long[][] parts = rules.split(secrets, guess);
        List<Position> next = new ArrayList<>();
        for (int outcome = PackedRules.WIN + 1; outcome < parts.length; outcome++) {
            if (parts[outcome].length > 0) {
                List<Clue> longer = Lists.append(clues, new Clue(code, rules.score(outcome)));
                next.add(new Position(rules, longer, parts[outcome].length, parts[outcome], triesAfterGuess()));
            }
        }
        return next;
    }

    /** The position after one more clue, sampled afresh from all the secrets that fit. */
    public Position afterClue(Clue clue, int limit) {
        return sampled(rules, Lists.append(clues, clue), limit).withTriesLeft(triesAfterGuess());
    }

    private int triesAfterGuess() {
        return triesLeft > 1 ? triesLeft - 1 : HitBlowRules.NO_LIMIT;
    }

    public PackedRules rules() {
        return rules;
    }

    public List<Clue> clues() {
        return clues;
    }

    /** The guesses that may still be made, or {@link HitBlowRules#NO_LIMIT}. */
    public int triesLeft() {
        return triesLeft;
    }

    public boolean hasDeadline() {
        return triesLeft != HitBlowRules.NO_LIMIT;
    }

    public boolean isLastTry() {
        return triesLeft == 1;
    }

    /** How many secrets fit, kept or not. */
    public int size() {
        return size;
    }

    /** The secrets kept, ascending. The array is shared for speed, and must not be changed. */
    public long[] secrets() {
        return secrets;
    }

    /** The symbols that no clue mentions, one bit each. They are interchangeable. */
    public int unguessed() {
        long guessed = 0;
        for (Clue clue : clues) {
            guessed |= rules.bag(rules.pack(clue.guess()));
        }
        return rules.absentFrom(guessed);
    }

    public boolean isComplete() {
        return secrets.length == size;
    }

    /**
     * Keeps the secrets whose hash ends in k zero bits. When too many are kept, k grows by one, which drops about half.
     */
    private static final class Sampler implements SecretWalk.Visitor {
        private static final int FIRST_CAPACITY = 256;

        private final int limit;
        private long[] kept = new long[FIRST_CAPACITY];
        private int count;
        private int seen;
        private long mustBeZero;

        Sampler(int limit) {
            this.limit = limit;
        }

        @Override
        public boolean visit(long secret, long bag) {
            offer(secret);
            return true;
        }

        void offer(long secret) {
            seen++;
            keepIfChosen(secret);
            while (count > limit) {
                mustBeZero = (mustBeZero << 1) | 1;
                int before = count;
                count = 0;
                for (int i = 0; i < before; i++) {
                    keepIfChosen(kept[i]);
                }
            }
        }

        private void keepIfChosen(long secret) {
            if ((Hashing.mix(secret) & mustBeZero) == 0) {
                if (count == kept.length) {
                    kept = Arrays.copyOf(kept, Math.min(2 * count, limit + 1));
                }
                kept[count++] = secret;
            }
        }

        long[] sample() {
            return Arrays.copyOf(kept, count);
        }
    }
}
