package games.yomi.hitblow;

/** Scores a guess against a secret of the same length. */
public final class HitBlowJudge {
    private HitBlowJudge() {}

    /** Each digit of the secret and of the guess counts once at most, hits first. */
    public static Score score(Code secret, Code guess) {
        if (guess.length() != secret.length()) {
            throw HitBlowReason.WRONG_LENGTH.refuse(secret.length(), guess.length(), 0);
        }
        int[] unmatched = new int[HitBlowRules.MAX_SYMBOLS];
        for (int place = 0; place < secret.length(); place++) {
            unmatched[secret.digitAt(place)]++;
        }
        int hits = 0;
        int shared = 0;
        for (int place = 0; place < guess.length(); place++) {
            int digit = guess.digitAt(place);
            if (digit == secret.digitAt(place)) {
                hits++;
            }
            if (unmatched[digit] > 0) {
                unmatched[digit]--;
                shared++;
            }
        }
        return new Score(hits, shared - hits);
    }
}
