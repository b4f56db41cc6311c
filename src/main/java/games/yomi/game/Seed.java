package games.yomi.game;

import java.util.Random;

/** Text that fixes every random choice of a game. */
public record Seed(String text) {
    // Without i, l, o, 0 and 1, which are easily misread.
    private static final String TOKEN_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789";

    /** A short random name, for a seed or an ID. */
    public static String token(Random random, int length) {
        StringBuilder token = new StringBuilder();
        for (int i = 0; i < length; i++) {
            token.append(TOKEN_CHARACTERS.charAt(random.nextInt(TOKEN_CHARACTERS.length())));
        }
        return token.toString();
    }

    /**
     * A generator for one purpose, independent of those for other purposes.
     *
     * <p>The Java specification fixes {@link Random}'s algorithm, so it gives the same numbers on every JDK.
     */
    public Random random(String purpose) {
        long hash = 0;
        for (char c : (text + '\n' + purpose).toCharArray()) {
            hash = mix(hash + c);
        }
        return new Random(hash);
    }

    /** One SplitMix64 step. Unmixed, near seeds such as consecutive dates would give near first numbers. */
    private static long mix(long value) {
        long z = value + 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
