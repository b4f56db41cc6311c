package games.yomi.hitblow.solver.packed;

import games.yomi.hitblow.Code;
import games.yomi.hitblow.HitBlowRules;
import games.yomi.hitblow.Score;
import java.util.ArrayList;
import java.util.List;

/**
 * Scores codes as the judge does, but packed into a {@code long}, where a score costs two bit counts.
 *
 * <p>A <em>symbol</em> is a digit counted from the lowest that the rules allow. A packed code has five bits for each
 * symbol, first place highest, so packed codes sort as their text does. A code's <em>bag</em> has one bit for each
 * occurrence of each symbol, so two bags share as many bits as their codes share digits. An <em>outcome</em> numbers a
 * score from zero.
 */
public final class PackedRules {
    public static final int WIN = 0;

    private static final int PLACE_BITS = 5;
    private static final long SYMBOL_MASK = 0b01111;
    private static final long EVERY_PLACE = 0b00001_00001_00001_00001_00001_00001_00001_00001_00001_00001L;
    private static final int SHARED_BITS = 4;

    private final HitBlowRules rules;
    /** The bits of a bag that belong to symbol 0. */
    private final long occurrences;

    private final byte[] outcomeByCounts = new byte[1 << (2 * SHARED_BITS)];
    private final List<Score> scores = new ArrayList<>();

    public PackedRules(HitBlowRules rules) {
        this.rules = rules;
        int digits = rules.digits();
        // A bag may lack bits from the seventh occurrence on. Only a secret of seven equal digits could share one,
        // and then the guess is a win, which the hits show.
        int mostOccurrences = rules.repeats().inGuess() ? Math.min(digits, Long.SIZE / rules.symbols()) : 1;
        long bits = 0;
        for (int occurrence = 0; occurrence < mostOccurrences; occurrence++) {
            bits |= 1L << (occurrence * rules.symbols());
        }
        occurrences = bits;

        scores.add(new Score(digits, 0));
        for (int differences = 1; differences <= digits; differences++) {
            // If only one place is wrong, its digit cannot be a blow: no other place is free.
            int mostBlows = differences == 1 ? 0 : differences;
            for (int blows = 0; blows <= mostBlows; blows++) {
                outcomeByCounts[(differences << SHARED_BITS) | (digits - differences + blows)] = (byte) scores.size();
                scores.add(new Score(digits - differences, blows));
            }
        }
    }

    public HitBlowRules unpacked() {
        return rules;
    }

    public int secretCount() {
        return rules.secretCount();
    }

    public long guessCount() {
        return rules.guessCount();
    }

    public boolean guessesMayRepeat() {
        return rules.repeats().inGuess();
    }

    /** 1 if a guess may use each symbol only once, and otherwise 0. A number, so that callers need no branch. */
    public int symbolsSpentPerPlace() {
        return guessesMayRepeat() ? 0 : 1;
    }

    /** Whether every guess must fit the clues before it. */
    public boolean isHard() {
        return rules.hard();
    }

    public int places() {
        return rules.digits();
    }

    public int symbols() {
        return rules.symbols();
    }

    public int outcomes() {
        return scores.size();
    }

    public long pack(Code code) {
        long packed = 0;
        for (int place = 0; place < places(); place++) {
            packed = withSymbol(packed, place, code.digitAt(place) - rules.lowestDigit());
        }
        return packed;
    }

    public Code unpack(long code) {
        char[] digits = new char[places()];
        for (int place = 0; place < digits.length; place++) {
            digits[place] = (char) ('0' + rules.lowestDigit() + symbolAt(code, place));
        }
        return new Code(new String(digits), rules.alphabet());
    }

    public int symbolAt(long code, int place) {
        return (int) ((code >>> shift(place)) & SYMBOL_MASK);
    }

    public long withSymbol(long code, int place, int symbol) {
        return (code & ~(SYMBOL_MASK << shift(place))) | ((long) symbol << shift(place));
    }

    public long bag(long code) {
        long bag = 0;
        for (int place = 0; place < places(); place++) {
            bag = addToBag(bag, symbolAt(code, place));
        }
        return bag;
    }

    public long[] bags(long[] codes) {
        long[] bags = new long[codes.length];
        for (int i = 0; i < codes.length; i++) {
            bags[i] = bag(codes[i]);
        }
        return bags;
    }

    long addToBag(long bag, int symbol) {
        return bag | Long.lowestOneBit((occurrences << symbol) & ~bag);
    }

    /** The part of a guess's bag that a secret can share. */
    public long shareable(long bag) {
        return rules.repeats().inSecret() ? bag : bag & absentFrom(0);
    }

    /** The symbols that are not in a bag, one bit each. */
    public int absentFrom(long bag) {
        return (int) ~bag & ((1 << symbols()) - 1);
    }

    public int outcome(long secret, long secretBag, long guess, long guessBag) {
        return outcomeByCounts[(differences(secret, guess) << SHARED_BITS) | Long.bitCount(secretBag & guessBag)];
    }

    public Score score(int outcome) {
        return scores.get(outcome);
    }

    /** The outcome of a score that some secret can give. It avoids {@code Score.equals}, whose first call is slow. */
    public int outcomeOf(Score score) {
        for (int outcome = 0; ; outcome++) {
            if (score(outcome).hits() == score.hits() && score(outcome).blows() == score.blows()) {
                return outcome;
            }
        }
    }

    /** The secrets sorted by the outcome that they give a guess, each part keeping their order. */
    public long[][] split(long[] secrets, long guess) {
        long guessBag = bag(guess);
        byte[] outcomes = new byte[secrets.length];
        int[] sizes = new int[outcomes()];
        for (int i = 0; i < secrets.length; i++) {
            outcomes[i] = (byte) outcome(secrets[i], bag(secrets[i]), guess, guessBag);
            sizes[outcomes[i]]++;
        }
        long[][] parts = new long[sizes.length][];
        for (int outcome = 0; outcome < sizes.length; outcome++) {
            parts[outcome] = new long[sizes[outcome]];
        }
        for (int i = secrets.length - 1; i >= 0; i--) {
            parts[outcomes[i]][--sizes[outcomes[i]]] = secrets[i];
        }
        return parts;
    }

    /**
     * Counts the places where two codes differ. Adding 15 to each place of their XOR sets its fifth bit unless it is 0.
     */
    static int differences(long code, long other) {
        return Long.bitCount(((code ^ other) + SYMBOL_MASK * EVERY_PLACE) & ((SYMBOL_MASK + 1) * EVERY_PLACE));
    }

    /** How many bits of a packed code lie below a place. */
    int shift(int place) {
        return PLACE_BITS * (places() - 1 - place);
    }
}
