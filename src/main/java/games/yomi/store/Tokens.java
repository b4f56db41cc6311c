package games.yomi.store;

import java.util.Random;

/** Short random names for IDs and seeds. */
public final class Tokens {
    // Without i, l, o, 0 and 1, which are easily misread.
    private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

    private Tokens() {}

    public static String draw(Random random, int length) {
        StringBuilder token = new StringBuilder();
        for (int i = 0; i < length; i++) {
            token.append(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
        }
        return token.toString();
    }
}
