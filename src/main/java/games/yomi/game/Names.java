package games.yomi.game;

import java.util.Locale;
import java.util.Optional;

/** How enum constants are spelt in flags, JSON and message keys: {@code WRONG_LENGTH} is {@code wrong-length}. */
public final class Names {
    private Names() {}

    public static String of(Enum<?> constant) {
        return of(constant.name());
    }

    static String of(String constantName) {
        return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String name) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equals(name)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
