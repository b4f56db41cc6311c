package games.yomi.hitblow;

import java.util.Optional;

/** The rule sets that have a name. */
public enum Preset {
    CLASSIC(4, 10, Repeats.GUESS_ONLY, HitBlowRules.NO_LIMIT),
    MOO(4, 10, Repeats.NEITHER, HitBlowRules.NO_LIMIT),
    NUMERON(3, 10, Repeats.NEITHER, HitBlowRules.NO_LIMIT),
    MASTERMIND(4, 6, Repeats.SECRET_AND_GUESS, 10);

    private final int digits;
    private final int symbols;
    private final Repeats repeats;
    private final int tries;

    Preset(int digits, int symbols, Repeats repeats, int tries) {
        this.digits = digits;
        this.symbols = symbols;
        this.repeats = repeats;
        this.tries = tries;
    }

    public HitBlowRules rules() {
        return new HitBlowRules(digits, symbols, repeats, tries);
    }

    /** The preset with the same codes as these rules, whatever their limit on tries. */
    public static Optional<Preset> matching(HitBlowRules rules) {
        for (Preset preset : values()) {
            if (preset.digits == rules.digits()
                    && preset.symbols == rules.symbols()
                    && preset.repeats == rules.repeats()) {
                return Optional.of(preset);
            }
        }
        return Optional.empty();
    }
}
