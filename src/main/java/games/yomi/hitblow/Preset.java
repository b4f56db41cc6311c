package games.yomi.hitblow;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule sets that have a name. */
public enum Preset {
    CLASSIC,
    MOO,
    NUMERON,
    MASTERMIND,
    COLOURS;

    public HitBlowRules rules() {
        return switch (this) {
            case CLASSIC -> new HitBlowRules(4, 10, Repeats.GUESS_ONLY, HitBlowRules.NO_LIMIT);
            case MOO -> new HitBlowRules(4, 10, Repeats.NEITHER, HitBlowRules.NO_LIMIT);
            case NUMERON -> new HitBlowRules(3, 10, Repeats.NEITHER, HitBlowRules.NO_LIMIT);
            case MASTERMIND -> new HitBlowRules(4, 6, Repeats.SECRET_AND_GUESS, 10);
            case COLOURS -> new HitBlowRules(4, new Alphabet("RGBYPW"), Repeats.SECRET_AND_GUESS, 8, false);
        };
    }

    /** The presets but those that are another in a different alphabet. */
    public static List<Preset> distinct() {
        return Stream.of(values())
                .filter(preset -> matching(preset.rules()).orElseThrow() == preset)
                .toList();
    }

    /** The first preset that has as many codes of the same kind, whatever its alphabet and its limit on tries. */
    public static Optional<Preset> matching(HitBlowRules rules) {
        for (Preset preset : values()) {
            HitBlowRules own = preset.rules();
            if (own.digits() == rules.digits()
                    && own.symbols() == rules.symbols()
                    && own.repeats() == rules.repeats()) {
                return Optional.of(preset);
            }
        }
        return Optional.empty();
    }
}
